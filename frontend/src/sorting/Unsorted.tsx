import { grid, type Size } from "./cascade";
import { MOST_DOTS } from "./Dots";
import { Decks, DotHeap, pitchFor } from "./Heap";
import type { SortingTableProps } from "./props";
import { CardGroup, MOST_CARDS, TableCard } from "./TableCard";
import { useTexts } from "./texts";
import styles from "./Unsorted.module.css";

const WIDEST = 104;

/** The cards before a feature is chosen. */
export function Unsorted(props: SortingTableProps & { room: Size }) {
  const { cards, splits, room, selectedCard, onCard } = props;
  const t = useTexts();
  if (cards.length === 0) return <p className={styles.empty}>{t("noCards")}</p>;
  if (cards.length > MOST_CARDS) {
    const counts = splits?.node.counts ?? {};
    const pitch = pitchFor(cards.length, room.width * Math.min(room.height, 400) * 0.7);
    return (
      <div className={styles.heap}>
        {cards.length > MOST_DOTS ? (
          <Decks counts={counts} most={Math.max(...Object.values(counts))} />
        ) : (
          <DotHeap {...props} counts={counts} width={room.width - 24} pitch={pitch} />
        )}
      </div>
    );
  }
  const { card: size, leastHeight } = grid(cards.length, room, WIDEST);
  return (
    <div style={{ minHeight: leastHeight }}>
      <CardGroup cards={cards} size={size} onCard={onCard} className={styles.grid}>
        {cards.map((card, at) => (
          <TableCard key={card.id} card={card} first={!at} selected={card.id === selectedCard} />
        ))}
      </CardGroup>
    </div>
  );
}
