import { useEffect, useEffectEvent, useRef } from "react";
import { unwrap } from "../../api/client";
import type { Board, Tree } from "../../api/types";
import { useNames } from "../../cards/deck";
import { useRefusal } from "../../i18n/refusals";
import type { Outcome } from "../../sync/group";
import { isSplit, nodeAt, questionKey, questionsIn, stepsTo } from "../../tree/paths";
import { toast } from "../../ui/Toast";
import { usePupil } from "../pupil";
import { useTexts } from "./texts";

export type Change = { type: string; path: string; author?: string | null; tree: Tree };

/** Who did what, as a sentence. */
export function useChangeWords(): (change: Change) => string {
  const t = useTexts();
  const names = useNames();
  return ({ type, path, author, tree }) => {
    const who = author ?? t("teacher");
    const node = nodeAt(tree, path);
    if (type === "split" && node && isSplit(node)) {
      return t("didSplit", { who, question: names.question(node) });
    }
    if (type === "label" && node && !isSplit(node)) {
      return t("didLabel", { who, label: names.label(node.label) });
    }
    const plain = {
      merge: "didMerge",
      undo: "didUndo",
      redo: "didRedo",
      restore: "didRestore",
    } as const;
    return t(plain[type as keyof typeof plain] ?? "didChange", { who });
  };
}

/** The questions on the way to a node and at it. */
function branchKey(tree: Tree, path: string): string {
  return stepsTo(tree, `${path}y`)
    .map(({ question }) => questionKey(question))
    .join();
}

/** The newest revisions; none if they cannot be had, since news can do without its details. */
function useRecentChanges() {
  const { api, group } = usePupil();
  const params = { ...group, query: { page_size: 20 } };
  return () =>
    unwrap(api.GET("/api/v1/groups/{id}/history/", { params })).then(
      ({ results }) => results,
      () => [],
    );
}

/** Tells the pupil how their commands ended, whichever screen they are on by then. */
export function useOutcomeNews(): void {
  const t = useTexts();
  const names = useNames();
  const refusalWords = useRefusal();
  const changeWords = useChangeWords();
  const recentChanges = useRecentChanges();
  const { sync, board, view } = usePupil();

  const report = useEffectEvent(async ({ command, refusal }: Outcome) => {
    if (!refusal) {
      if (command.type === "undo" || command.type === "redo") toast(t(`${command.type}Done`));
      // Left alone, a child picks the next feature at once, and so replaces the first question.
      const isFirst = questionsIn((sync.state.board ?? board).tree) === 1;
      if (command.type === "split" && isFirst && !board.table && view.lesson.rules.max_depth > 1)
        toast(t("tapALeaf"));
    } else if (refusal.code === "conflict" || refusal.code === "built_on") {
      const { path, by } = refusal;
      const entry = (await recentChanges()).find((e) => e.path === path && e.author === by);
      const change = entry ? changeWords(entry) : t("didChange", { who: by ?? t("teacher") });
      toast(t(refusal.code, { change }), "bad");
    } else {
      const lost = command.type === "split" ? `${names.question(command)} ` : "";
      toast(lost + refusalWords(refusal), refusal.code.startsWith("nothing") ? "info" : "bad");
    }
  });
  useEffect(() => sync.onOutcome(report), [sync]);
}

/** Tells the pupil when a teammate changes the branch that they are on. */
export function useNews(path: string): void {
  const changeWords = useChangeWords();
  const recentChanges = useRecentChanges();
  const { board, seat } = usePupil();

  const tell = useEffectEvent(async (before: Board, path: string) => {
    const change = (await recentChanges()).find(
      (entry) => entry.revision > before.revision && path.startsWith(entry.path),
    );
    if (change && change.author !== seat.nickname) toast(changeWords(change));
  });

  const last = useRef({ board, path });
  useEffect(() => {
    const before = last.current;
    last.current = { board, path };
    if (branchKey(before.board.tree, before.path) !== branchKey(board.tree, before.path)) {
      tell(before.board, before.path);
    }
  }, [board, path]);
}
