import { useCallback, useEffect, useState } from "react";
import type { Tree } from "../../api/types";
import type { Draft } from "../../sorting/props";
import { isSplit, nodeAt, questionKey, stepsTo } from "../../tree/paths";
import { usePupil } from "../pupil";

type State = {
  path: string;
  /** By node: a question that was being tried is still there on coming back. */
  drafts: Record<string, Draft | undefined>;
  /** False while a finger holds the divider. */
  isSettled: boolean;
  /** The board's revision at the pupil's last move. A change since then is a conflict. */
  seen: number;
};

/** The pupil's own work in hand: which node, and which question they are trying there. */
export function useHand() {
  const { board, sync, cards } = usePupil();
  const [state, setState] = useState<State>({
    path: "",
    drafts: {},
    isSettled: true,
    seen: board.revision,
  });

  const move = useCallback(
    (change: (state: State, tree: Tree) => Partial<State>) => {
      const now = sync.state.board;
      if (now) setState((state) => ({ ...state, ...change(state, now.tree), seen: now.revision }));
    },
    [sync],
  );

  const select = useCallback(
    (path: string) =>
      move(({ drafts }, tree) => {
        // A question in the tree shows itself, not what was last tried in its place.
        const node = nodeAt(tree, path);
        return { path, drafts: node && isSplit(node) ? { ...drafts, [path]: undefined } : drafts };
      }),
    [move],
  );

  const tryOut = useCallback(
    (draft: Draft, isSettled = true) =>
      move(({ drafts, path }) => ({ drafts: { ...drafts, [path]: draft }, isSettled })),
    [move],
  );

  useEffect(
    () =>
      sync.onOutcome(({ command, refusal }) =>
        // After a conflict the pupil knows, and may insist. Once it is asked, the tree has the draft.
        move(({ drafts }) => {
          if (refusal || command.type !== "split") return {};
          const draft = drafts[command.path];
          const isAsked = draft && questionKey(draft) === questionKey(command);
          return isAsked ? { drafts: { ...drafts, [command.path]: undefined } } : {};
        }),
      ),
    [sync, move],
  );

  // A node that is gone leaves the pupil at what remains of the way to it.
  const path = state.path.slice(0, stepsTo(board.tree, state.path).length);
  if (path !== state.path) setState({ ...state, path });

  const node = nodeAt(board.tree, path) as Tree;
  const tried = state.drafts[path];
  const isOnOffer = cards.features.some(({ name }) => name === tried?.feature);
  const draft: Draft | null = tried && isOnOffer ? tried : isSplit(node) ? node : null;
  return { path, node, draft, isSettled: state.isSettled, seen: state.seen, select, tryOut };
}

export type Hand = ReturnType<typeof useHand>;

/** Just the question, for sending. */
export function questionOf({ feature, threshold, values }: Draft) {
  return values ? { feature, values } : { feature, threshold };
}
