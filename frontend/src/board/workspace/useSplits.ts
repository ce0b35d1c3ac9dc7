import { useMemo, useState } from "react";
import { unwrap } from "../../api/client";
import type { SplitTable, Tree } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { outcomeOf } from "../../sorting/drafts";
import { nodeAt, questionKey, stepsTo } from "../../tree/paths";
import { usePupil } from "../pupil";
import { type Hand, questionOf } from "./useHand";

/** A table of many cards and labels weighs megabytes, which an old iPad cannot spare. */
const tablesKept = (cards: number) => (cards > 500 ? 5 : 30);

/** The same for as long as the same cards reach a node, whatever happens elsewhere in the tree. */
function wayKey(tree: Tree, path: string): string {
  const steps = stepsTo(tree, path).map(({ question, answer }) => [
    questionKey(question),
    question.missing,
    answer,
  ]);
  return JSON.stringify([steps, nodeAt(tree, path)?.counts]);
}

/** The cards and the split table of the node in hand, and what its draft would give. */
export function useSplits({ path, draft }: Hand) {
  const { api, group, board, view, cards } = usePupil();
  const { training_version, rules } = view.lesson;
  const key = `${training_version} ${rules.criterion} ${wayKey(board.tree, path)}`;

  // Tables are kept, so that going back to a node is instant, and works without Wi-Fi.
  const [kept] = useState(() => new Map<string, SplitTable>());
  const fetched = useFetched(kept.has(key) ? null : key, async () => {
    const params = { ...group, query: { path } };
    const table = await unwrap(api.GET("/api/v1/groups/{id}/splits/", { params }));
    // A table of a newer board may belong to other cards; that board will bring its own key.
    if (table.revision === board.revision && table.lesson_revision === board.lesson_revision) {
      kept.set(key, table);
      for (const old of [...kept.keys()].slice(0, -tablesKept(board.cards))) kept.delete(old);
    }
    return table;
  });
  const splits = kept.get(key) ?? fetched.data;

  const atNode = useMemo(
    () => splits?.card_ids.flatMap((id) => cards.byId.get(id) ?? []),
    [splits, cards],
  );

  const listed = outcomeOf(splits, draft);
  const unlisted = splits && draft && !listed ? draft : null;
  const trial = useFetched(unlisted && key + questionKey(unlisted), () => {
    const body = { path, ...questionOf(unlisted ?? { feature: "" }) };
    return unwrap(api.POST("/api/v1/groups/{id}/try/", { params: group, body }));
  });
  const tried = trial.data?.gap;
  return { key, splits, cards: atNode, error: fetched.error, tried, outcome: listed ?? tried };
}
