import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Choices, ColumnChoice, Preview, Shaping } from "../types";

export type Bench = ReturnType<typeof useShaping>;

/** The teacher's choices, and the server's preview of them. `key` names the table as it stands. */
export function useShaping(
  key: unknown[],
  target: string | null,
  load: (shaping: Shaping, signal: AbortSignal) => Promise<Preview>,
  earlier?: Shaping,
) {
  const [asked, setAsked] = useState<Shaping>(earlier ?? { choices: {}, target });
  const query = useQuery({
    queryKey: ["preview", ...key, asked],
    queryFn: async ({ signal }) => ({ asked, preview: await load(asked, signal) }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  // The last preview stays on screen while the next one loads, and if that is refused.
  const [shown, setShown] = useState(query.data);
  if (query.data && query.data !== shown) setShown(query.data);

  const preview = shown?.preview;
  const columns = asked.choices.columns ?? {};
  const choiceOf = (name: string): ColumnChoice =>
    (Object.hasOwn(columns, name) && columns[name]) || {};
  const blocks = preview?.spoilers.some(({ code }) => code === "no_features");

  return {
    preview,
    error: query.error,
    retry: query.refetch,
    isLoading: query.isFetching,
    /** What is on screen can be stored. */
    isSettled: query.data?.preview.doubts.length === 0,
    makesLesson: Boolean(preview?.target && preview.card_count && !blocks),
    isChanged: Object.keys(columns).length > 0,
    /** With the target that the server suggested, where the teacher chose none. */
    shaping: { ...asked, target: query.data ? query.data.preview.target : asked.target },
    /** The choices that the preview on screen was made with. */
    accepted: shown?.asked,
    choiceOf,
    choose(name: string, change: ColumnChoice, target = preview?.target ?? null) {
      const changed = { ...columns, [name]: { ...choiceOf(name), ...change } };
      setAsked({ target, choices: { ...asked.choices, columns: changed } });
    },
    /** A card has one heading, so showing a column takes back the wish to show another. */
    show(name: string, shown: boolean) {
      const others = Object.entries(columns).map(([other, choice]) => [
        other,
        shown && choice.shown ? { ...choice, shown: null } : choice,
      ]);
      const changed = { ...Object.fromEntries(others), [name]: { ...choiceOf(name), shown } };
      setAsked({ ...asked, choices: { ...asked.choices, columns: changed } });
    },
    setTarget: (target: string | null) => setAsked({ ...asked, target }),
    /** Other columns may come of it, so the choices about these are dropped. */
    restart: (choices: Choices = {}, target: string | null = null) => setAsked({ choices, target }),
    discard: () => setAsked({ choices: { ...asked.choices, columns: {} }, target }),
    undo: shown && (() => setAsked(shown.asked)),
  };
}
