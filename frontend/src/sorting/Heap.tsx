import { useMemo } from "react";
import type { Card, Counts } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelTag } from "../cards/Label";
import { useFormat } from "../i18n/format";
import { Dots } from "./Dots";
import styles from "./Heap.module.css";
import type { TryingProps } from "./props";
import { CardGroup, TableCard } from "./TableCard";

/** Cards in no particular order: as cards, as dots, or as a deck for each label. */

type Props = Pick<TryingProps, "selectedCard" | "onCard"> & {
  cards: readonly Card[];
  /** The label of the side that they lie on, if that may be seen. */
  says?: string | undefined;
};

const CARD = { width: 56, height: 56 };

export function CardHeap({ cards, says, selectedCard, onCard }: Props) {
  return (
    <CardGroup cards={cards} size={CARD} onCard={onCard} className={styles.cards}>
      {cards.map((card, at) => (
        <TableCard
          key={card.id}
          card={card}
          first={!at}
          selected={card.id === selectedCard}
          wrong={says !== undefined && card.label !== says}
        />
      ))}
    </CardGroup>
  );
}

/** Rows of dots, label by label, so that the mix shows at a glance. */
export function DotHeap(props: Props & { counts: Counts; width: number; pitch: number }) {
  const { cards, counts, says, width, pitch, selectedCard, onCard } = props;
  const names = useNames();
  const columns = Math.max(Math.floor(width / pitch), 1);
  const spots = useMemo(() => {
    const left = (width - (columns - 1) * pitch) / 2;
    return names.labels
      .flatMap(({ value }) => cards.filter((card) => card.label === value))
      .map((card, at) => ({
        card,
        x: left + (at % columns) * pitch,
        y: (Math.floor(at / columns) + 0.6) * pitch,
      }));
  }, [cards, names, width, columns, pitch]);
  return (
    <Dots
      label={names.counts(counts)}
      size={pitch * 0.85}
      height={(Math.ceil(cards.length / columns) + 0.2) * pitch}
      features={[]}
      says={{ yes: says, no: undefined }}
      yes={cards.length}
      {...{ spots, selectedCard, onCard }}
    />
  );
}

/** The distance between dots at which they fill an area, within reason. */
export function pitchFor(count: number, area: number): number {
  return Math.min(Math.max(Math.floor(Math.sqrt(area / count)), 13), 34);
}

/** Each label's deck, seen from the side. One of `most` cards is as long as the room. */
export function Decks({ counts, most }: { counts: Counts; most: number }) {
  const names = useNames();
  const format = useFormat();
  const decks = Object.entries(counts).filter(([, count]) => count > 0);
  return (
    <ul className={styles.decks} data-many={decks.length > 4 || undefined}>
      {decks.map(([label, count]) => (
        <li key={label}>
          <LabelTag label={label} />
          <span>{format.number(count)}</span>
          <i style={{ width: `${(100 * count) / most}%`, color: names.mark(label).colour }} />
        </li>
      ))}
    </ul>
  );
}
