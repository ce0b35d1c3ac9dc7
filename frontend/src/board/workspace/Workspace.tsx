import { useCallback, useEffect, useState } from "react";
import { unwrap } from "../../api/client";
import type { Card } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useSteady } from "../../ui/useSteady";
import { usePupil } from "../pupil";
import { CardDetails } from "./CardDetails";
import { Desk } from "./Desk";
import { Step } from "./Step";
import { TreePanel } from "./TreePanel";
import { questionOf, useHand } from "./useHand";
import { useNews } from "./useNews";
import styles from "./Workspace.module.css";

/** The group's tree, and beside it the desk on which one node's cards are laid out. */
export function Workspace() {
  const { api, group, sync, board, cards } = usePupil();
  const hand = useHand();
  const { path, draft, select } = hand;
  useNews(path);
  useEffect(() => sync.announce({ path, ...(draft && questionOf(draft)) }), [sync, path, draft]);

  const [cardId, setCardId] = useState<number | null>(null);
  // A card held up would hide the cards that the divider is passing.
  const putDown = useSteady(() => cardId !== null && setCardId(null));
  useEffect(() => {
    if (draft && !hand.isSettled) putDown();
  }, [draft, hand.isSettled, putDown]);
  const card = cards.byId.get(cardId ?? -1);
  const { data: verdict } = useFetched(
    card ? `${card.id} ${board.revision} ${board.lesson_revision}` : null,
    async () => {
      const body = { card_ids: [cardId as number] };
      const call = api.POST("/api/v1/groups/{id}/classify/", { params: group, body });
      return (await unwrap(call)).results[0];
    },
  );
  const [pointedAt, setPointedAt] = useState<string | null>(null);

  const toggleCard = useCallback(
    ({ id }: Card) => setCardId((old) => (old === id ? null : id)),
    [],
  );
  const selectNode = useCallback(
    (path: string) => {
      select(path);
      setCardId(null);
    },
    [select],
  );

  return (
    <div className={styles.workspace}>
      <div className={styles.side}>
        <Step />
        <TreePanel path={path} lit={verdict?.path} marked={pointedAt} onSelect={selectNode} />
      </div>
      <div className={styles.deskPlace}>
        <Desk
          hand={hand}
          cardId={cardId}
          onCard={toggleCard}
          pointedAt={pointedAt}
          onPointAt={setPointedAt}
        />
        {card && (
          <CardDetails
            card={card}
            feature={draft?.feature}
            verdict={verdict}
            onClose={() => setCardId(null)}
          />
        )}
      </div>
    </div>
  );
}
