import { useCallback, useState } from "react";
import type { Gap } from "../../api/types";
import type { Draft } from "../../sorting/props";
import { slot } from "../../sync/storage";
import { questionKey, total } from "../../tree/paths";
import { questionOf } from "./useHand";

/** A question that was tried, and what it gave. `by` is the teammate who tried it. */
export type Try = { id: string; draft: Draft; outcome: Gap; by?: string };
type Pages = Record<string, Try[]>;

const TRIES_A_FEATURE = 12;
const PAGES_KEPT = 30;

/** Two thresholds in one gap are the same try. */
export function tryId(draft: Draft, outcome: Gap): string {
  return draft.values ? questionKey(draft) : `${draft.feature} ${total(outcome.yes.counts)}`;
}

/** The best first, by the lesson's criterion. */
export function ranked(tries: readonly Try[]): Try[] {
  return [...tries].sort((a, b) => a.outcome.impurity - b.outcome.impurity);
}

/** Where a feature has too many tries its worst gives way, but never the newest. */
function withTry(tries: readonly Try[], entry: Try): readonly Try[] {
  const known = tries.find(({ id }) => id === entry.id);
  if (known && (entry.by || questionKey(known.draft) === questionKey(entry.draft))) return tries;
  const others = tries.filter((other) => other !== known);
  const rivals = ranked(others.filter(({ draft }) => draft.feature === entry.draft.feature));
  const dropped = rivals.slice(TRIES_A_FEATURE - 1);
  return [...others.filter((other) => !dropped.includes(other)), entry];
}

const NO_TRIES: Try[] = [];

/** The tries at one node. The notebook has a page for each, and survives a reload. */
export function useNotebook(pupilId: string, page: string) {
  const [saved] = useState(() => slot<[string, Pages]>("tab", "notebook"));
  const [pages, setPages] = useState(() => {
    const [owner, pages] = saved.read() ?? [];
    return owner === pupilId && pages ? pages : {};
  });

  const note = useCallback(
    (draft: Draft, outcome: Gap, by?: string) =>
      setPages((pages) => {
        const { [page]: before = [], ...others } = pages;
        const entry = { id: tryId(draft, outcome), draft: questionOf(draft), outcome, by };
        const after = withTry(before, entry);
        if (after === before) return pages;
        const recent = Object.entries(others).slice(1 - PAGES_KEPT);
        const next = { ...Object.fromEntries(recent), [page]: [...after] };
        saved.write([pupilId, next]);
        return next;
      }),
    [page, pupilId, saved],
  );

  return { tries: pages[page] ?? NO_TRIES, note };
}
