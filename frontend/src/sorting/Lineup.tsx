import { useCallback, useLayoutEffect, useRef } from "react";
import type { Answer } from "../api/types";
import type { Cascade } from "./cascade";
import { mayMove } from "./Moving";
import type { StageProps } from "./props";
import type { Valued } from "./spread";
import { CardGroup, TableCard } from "./TableCard";
import { useParted } from "./useParted";

const HOP_MS = 140;

type Props = StageProps & { sorted: readonly Valued[]; layout: Cascade; yes: number };

/** Sorted cards in their cascade, the first `yes` of them left of the divider. */
export function Lineup(props: Props) {
  const { cards, sorted, layout, yes, table, trial, selectedCard, onCard } = props;
  const draw = useCallback(
    (side: Answer, says: string | undefined) =>
      sorted.map(({ card }, rank) => (
        <TableCard
          key={card.id}
          card={card}
          feature={table.feature}
          first={!rank}
          selected={card.id === selectedCard}
          wrong={says !== undefined && card.label !== says}
          {...layout.place(rank, side === "yes" ? sorted.length : 0)}
        />
      )),
    [sorted, layout, table, selectedCard],
  );
  const parted = useParted(draw, trial.says, yes);
  const group = useHops(layout, yes);
  return (
    <CardGroup ref={group} cards={cards} size={layout.card} onCard={onCard}>
      {parted}
    </CardGroup>
  );
}

/**
 * Cards hop over the divider as it passes. When it rushes on before a hop could end, they just keep
 * up: a trail of cards in the air would lie on the wrong side, and cost a slow tablet its frames.
 */
function useHops(layout: Cascade, yes: number) {
  const group = useRef<HTMLDivElement>(null);
  const last = useRef({ yes, at: 0 });
  useLayoutEffect(() => {
    const before = last.current;
    if (before.yes === yes) return;
    last.current = { yes, at: performance.now() };
    if (last.current.at - before.at < HOP_MS || !mayMove()) return;
    for (let rank = Math.min(yes, before.yes); rank < Math.max(yes, before.yes); rank++) {
      const back = layout.place(rank, before.yes).x - layout.place(rank, yes).x;
      const translate = [`${back}px`, "0"];
      group.current?.children[rank]?.animate(
        { translate },
        { duration: HOP_MS, easing: "ease-out" },
      );
    }
  }, [layout, yes]);
  return group;
}
