import { useEffect, useRef, useState } from "react";
import { serverNow, useNow } from "../../sync/clock";
import { type Group, useLesson } from "../lesson/context";
import { type Clocks, minutesStuck, wind } from "./idleness";

/** Who is connected arrives a moment after the lesson itself. */
const OPENING_MS = 10_000;

export type Stuck = (group: Group) => number;

/** For how many minutes a group has been stuck. */
export function useStuck(): Stuck {
  const { lesson, online } = useLesson();
  const now = useNow(10_000);
  const [opened] = useState(serverNow);
  const last = useRef<Clocks | null>(null);
  const canWork = lesson.phase === "building" && !lesson.paused;
  const atWork = lesson.groups.filter(
    ({ pupils }) => canWork && pupils.some(({ id }) => online.has(id)),
  );
  const clocks = wind(now - opened < OPENING_MS ? null : last.current, atWork, now);
  useEffect(() => {
    last.current = clocks;
  });
  return (group) => minutesStuck(group, clocks, now);
}
