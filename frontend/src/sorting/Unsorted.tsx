import { useNames } from "../cards/deck";
import { LabelTag } from "../cards/Label";
import { useFormat } from "../i18n/format";
import { grid, type Size } from "./cascade";
import type { SortingTableProps } from "./props";
import { CardGroup, MOST_CARDS, TableCard } from "./TableCard";
import { useTexts } from "./texts";
import styles from "./Unsorted.module.css";

const WIDEST = 104;

/** The cards before a feature is chosen: in plain rows, or too many for that and heaped by label. */
export function Unsorted(props: SortingTableProps & { room: Size }) {
  const { cards, room, selectedCard, onCard } = props;
  const t = useTexts();
  if (cards.length === 0) return <p className={styles.empty}>{t("noCards")}</p>;
  if (cards.length > MOST_CARDS) return <Heaps {...props} />;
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

function Heaps({ splits }: SortingTableProps) {
  const names = useNames();
  const format = useFormat();
  const heaps = Object.entries(splits?.node.counts ?? {}).filter(([, count]) => count > 0);
  const most = Math.max(...heaps.map(([, count]) => count));
  return (
    <ul className={styles.heaps} data-many={heaps.length > 8 || undefined}>
      {heaps.map(([label, count]) => (
        <li key={label}>
          <LabelTag label={label} />
          <span>{format.number(count)}</span>
          <i style={{ width: `${(100 * count) / most}%`, color: names.mark(label).colour }} />
        </li>
      ))}
    </ul>
  );
}
