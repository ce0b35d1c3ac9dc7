import { useEffect, useEffectEvent, useState } from "react";
import { ApiError, unwrap } from "../../api/client";
import type { Answer, Schemas } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { useRefusal } from "../../i18n/refusals";
import { oneAtATime } from "../../sync/oneAtATime";
import { slot } from "../../sync/storage";
import { toast } from "../../ui/Toast";
import type { Answers } from "../table";

export type Sheet = Schemas["RecordSheet"];
export type Trial = Schemas["TestedThing"];
export type Change = Record<string, Answer | null>;
export type Sheets = ReturnType<typeof useSheets>;
type Note = { of: string; card: number; answers: Change };

const PATH = "/api/v1/groups/{id}/record-sheet/";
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

/** The record sheets, by whose tree they test. An answer shows at once, and is kept until it arrives. */
export function useSheets() {
  const refusal = useRefusal();
  const { api, group, seat } = usePupil();
  const [saved] = useState(() =>
    slot<Note[]>("device", `trials.${seat.pupil_id}.${seat.group_id}`),
  );
  const [unsent, setUnsent] = useState(() => saved.read() ?? []);
  const [stored, setStored] = useState<Record<string, Sheet>>({});
  const store = (of: string) => (sheet: Sheet) => setStored((all) => ({ ...all, [of]: sheet }));
  const params = (of: string) => ({ ...group, query: { of } });

  async function send(note: Note) {
    const { of, ...body } = note;
    await inTurn(() => unwrap(api.PATCH(PATH, { params: params(of), body }))).then(
      store(of),
      (error) => toast(refusal(error), "bad"),
    );
    setUnsent((notes) => notes.filter((other) => other !== note));
  }

  useEffect(() => saved.write(unsent.length ? unsent : null), [saved, unsent]);
  const sendLeftovers = useEffectEvent(() => unsent.forEach(send));
  useEffect(() => sendLeftovers(), []);

  return {
    read: (of: string) =>
      inTurn(() => unwrap(api.GET(PATH, { params: params(of) }))).then(store(of)),
    note(note: Note) {
      setUnsent((notes) => [...notes, note]);
      return send(note);
    },
    sheetOf(of: string): Sheet | undefined {
      const [sheet, notes] = [stored[of], unsent.filter((note) => note.of === of)];
      return sheet && { ...sheet, trials: sheet.trials.map((trial) => notes.reduce(noted, trial)) };
    },
  };
}

/** One group's record sheet, kept up to date while it is on screen. */
export function useSheet(sheets: Sheets, of: string) {
  const { now } = usePupil().view.lesson;
  const [error, setError] = useState<unknown>();
  const [read] = useState(() => oneAtATime(() => sheets.read(of).catch(setError)));
  // A teammate's answer, and a name that is turned, each send a new view.
  const reread = useEffectEvent((_now: string) => void read());
  useEffect(() => reread(now), [now]);
  const note = (card: number, answers: Change) => sheets.note({ of, card, answers });
  return { sheet: sheets.sheetOf(of), error, note };
}
