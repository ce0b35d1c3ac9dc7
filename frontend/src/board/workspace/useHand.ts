import { useCallback, useEffect, useState } from "react";
import type { Board, Tree } from "../../api/types";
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

function isSame(one: Draft | undefined, other: Draft): boolean {
  return one !== undefined && questionKey(one) === questionKey(other);
}

/** The pupil's own work in hand: which node, and which question they are trying there. */
export function useHand() {
  const { board, sync, cards } = usePupil();
  const [state, setState] = useState<State>({
    path: "",
    drafts: {},
    isSettled: true,
    seen: board.revision,
  });

  const select = useCallback(
    (path: string) => {
      const { tree, revision: seen } = sync.state.board as Board;
      // A question in the tree shows itself, not what was last tried in its place.
      const node = nodeAt(tree, path);
      const forget = node && isSplit(node) ? { [path]: undefined } : {};
      setState(({ drafts }) => ({ path, drafts: { ...drafts, ...forget }, isSettled: true, seen }));
    },
    [sync],
  );

  const tryOut = useCallback(
    (draft: Draft, isSettled = true) => {
      const { revision } = sync.state.board as Board;
      setState(({ path, drafts, seen }) => ({
        path,
        drafts: { ...drafts, [path]: draft },
        isSettled,
        seen: isSame(drafts[path], draft) ? seen : revision,
      }));
    },
    [sync],
  );

  useEffect(
    () =>
      sync.onOutcome(({ command, refusal }) => {
        // After a conflict the pupil knows, and may insist.
        const { revision: seen } = sync.state.board ?? { revision: 0 };
        setState(({ drafts, ...state }) => {
          const isAsked =
            !refusal && command.type === "split" && isSame(drafts[command.path], command);
          return {
            ...state,
            seen,
            drafts: isAsked ? { ...drafts, [command.path]: undefined } : drafts,
          };
        });
      }),
    [sync],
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
