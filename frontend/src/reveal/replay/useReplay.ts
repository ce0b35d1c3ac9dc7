import { useEffect, useReducer } from "react";
import { type Api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { serverNow } from "../../sync/clock";
import { type Cue, type Step, stepAt, stepsOf } from "./steps";

export type Replay = Schemas["Replay"] & {
  steps: Step[];
  /** The same while the cards and the rules are. */
  version: string;
};

type Lesson = Pick<Schemas["LessonState"], "id" | "cards_version" | "rules">;

const SEARCHING_MS = 2000;

/** The computer's work on a sample, or with null on the caller's own. */
export function useReplay(api: Api, lesson: Lesson, sampleId: string | null) {
  const { criterion, max_depth } = lesson.rules;
  const version = [lesson.cards_version, criterion, max_depth, sampleId].join();
  const [attempt, askAgain] = useReducer((count) => count + 1, 0);
  const { data, latest, error } = useFetched<Replay>(`${version} ${attempt}`, async () => {
    const params = { path: { id: lesson.id }, query: { sample_id: sampleId ?? undefined } };
    const got = await unwrap(api.GET("/api/v1/lessons/{id}/replay/", { params }));
    return { ...got, steps: stepsOf(got.visits), version };
  });
  useEffect(() => {
    if (!data || data.best) return;
    const timer = setTimeout(askAgain, SEARCHING_MS);
    return () => clearTimeout(timer);
  }, [data]);
  return { replay: latest, error };
}

/** The step that is on now. */
export function usePlayhead(replay: Replay | undefined, cue: Cue) {
  const [, advance] = useReducer((count) => count + 1, 0);
  const { index, left } = stepAt(replay?.steps ?? [], cue, serverNow());
  useEffect(() => {
    if (left === Infinity) return;
    const timer = setTimeout(advance, left);
    return () => clearTimeout(timer);
  });
  return { index, playing: left < Infinity };
}

/** Dashboard and projector both play by the server's clock, so they agree without a message. */
export function useStagedReplay(api: Api, lesson: Lesson, stage: Schemas["Stage"]) {
  const { sample_id = null, step = 0, playing = false, since = 0 } = stage;
  const { replay, error } = useReplay(api, lesson, sample_id);
  const cue = { step, playing, since: since * 1000 };
  return { replay, error, ...usePlayhead(replay, cue) };
}
