import { useLayoutEffect, useMemo, useRef } from "react";
import type { Cascade } from "./cascade";
import { mayMove } from "./Moving";
import type { StageProps } from "./props";
import type { Valued } from "./spread";
import { CardGroup, TableCard } from "./TableCard";

const HOP_MS = 140;

type Props = StageProps & { sorted: readonly Valued[]; layout: Cascade; yes: number };

/** Sorted cards in their cascade, the first `yes` of them left of the divider. */
export function Lineup(props: Props) {
  const { cards, layout, yes, trial, onCard } = props;
  const onYesSide = useAllOnOneSide(props, Infinity, trial.shown?.yes.label);
  const onNoSide = useAllOnOneSide(props, 0, trial.shown?.no.label);
  return (
    <CardGroup ref={useHops(layout, yes)} cards={cards} size={layout.card} onCard={onCard}>
      {onYesSide.slice(0, yes).concat(onNoSide.slice(yes))}
    </CardGroup>
  );
}

/** Each card as it would lie on one side. React skips those that it is handed again. */
function useAllOnOneSide(props: Props, yes: number, says: string | undefined) {
  const { sorted, layout, table, selectedCard } = props;
  return useMemo(
    () =>
      sorted.map(({ card }, rank) => (
        <TableCard
          key={card.id}
          card={card}
          feature={table.feature}
          first={!rank}
          selected={card.id === selectedCard}
          wrong={says !== undefined && card.label !== says}
          {...layout.place(rank, yes)}
        />
      )),
    [sorted, layout, table, selectedCard, yes, says],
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
