import { useEffect, useEffectEvent, useState } from "react";
import { ApiError, unwrap } from "../../api/client";
import type { Answer, Schemas } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { useRefusal } from "../../i18n/refusals";
import { oneAtATime } from "../../sync/oneAtATime";
import { toast } from "../../ui/Toast";
import type { Answers } from "../table";

export type Sheet = Schemas["RecordSheet"];
export type Trial = Schemas["TestedThing"];
export type Change = Record<string, Answer | null>;
type Note = { card: number; answers: Change };

const RETRY_MS = 2000;

/** Calls take turns, so that answers arrive in order and no older sheet overtakes a newer. */
let line: Promise<unknown> = Promise.resolve();

function inTurn<Data>(call: () => Promise<Data>): Promise<Data> {
  async function persist(): Promise<Data> {
    try {
      return await call();
    } catch (error) {
      if (error instanceof ApiError && error.isFinal && error.code !== "paused") throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      return persist();
    }
  }
  const answer = line.then(persist);
  line = answer.catch(() => {});
  return answer;
}

function noted(trial: Trial, { card, answers }: Note): Trial {
  if (card !== trial.card) return trial;
  const kept = Object.entries({ ...trial.answers, ...answers }).filter(([, answer]) => answer);
  return { ...trial, answers: Object.fromEntries(kept) as Answers, own: null, computer: null };
}

/** The record sheet for one group's tree. An answer shows at once, and is sent until it arrives. */
export function useSheet(of: string) {
  const refusal = useRefusal();
  const { api, group, view } = usePupil();
  const [stored, setStored] = useState<Sheet>();
  const [error, setError] = useState<unknown>();
  const [unsent, setUnsent] = useState<Note[]>([]);
  const params = { ...group, query: { of } };

  const [read] = useState(() =>
    oneAtATime(() =>
      inTurn(() => unwrap(api.GET("/api/v1/groups/{id}/record-sheet/", { params }))).then(
        setStored,
        setError,
      ),
    ),
  );
  // A teammate's answer, and a name that is turned, each send a new view.
  const reread = useEffectEvent((_now: string) => void read());
  useEffect(() => reread(view.lesson.now), [view.lesson.now]);

  async function note(card: number, answers: Change) {
    const body = { card, answers };
    setUnsent((notes) => [...notes, body]);
    await inTurn(() =>
      unwrap(api.PATCH("/api/v1/groups/{id}/record-sheet/", { params, body })),
    ).then(setStored, (error) => toast(refusal(error), "bad"));
    setUnsent((notes) => notes.filter((other) => other !== body));
  }

  const trials = stored?.trials.map((trial) => unsent.reduce(noted, trial));
  return { sheet: stored && trials && { ...stored, trials }, error, note };
}
