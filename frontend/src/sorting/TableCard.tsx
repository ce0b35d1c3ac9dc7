import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  type Ref,
  useMemo,
} from "react";
import type { Card, Value } from "../api/types";
import { Picture } from "../cards/CardFace";
import { useNames } from "../cards/deck";
import { LabelMark } from "../cards/Label";
import { useFormat } from "../i18n/format";
import { classes } from "../ui/classes";
import type { Size } from "./cascade";
import styles from "./TableCard.module.css";
import { useTexts } from "./texts";

/** Up to here the table shows cards; more become dots or bars. */
export const MOST_CARDS = 60;

type GroupProps = {
  cards: readonly Card[];
  size: Size;
  onCard: ((card: Card) => void) | undefined;
  className?: string;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
};

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Gives its cards their size and their taps. The arrow keys walk through them. */
export function CardGroup({ cards, size, onCard, className, ref, children }: GroupProps) {
  const t = useTexts();
  const { width, height } = size;

  function walk({ key, currentTarget, target, nativeEvent }: KeyboardEvent<HTMLElement>) {
    const step = STEPS[key];
    if (!step) return;
    nativeEvent.preventDefault();
    const buttons = [...currentTarget.querySelectorAll("button")];
    buttons[buttons.indexOf(target as HTMLButtonElement) + step]?.focus();
  }

  return (
    <div
      ref={ref}
      role="toolbar"
      aria-label={t("cards")}
      className={classes(
        styles.group,
        height < 60 && styles.low,
        height >= 64 && styles.tall,
        className,
      )}
      style={{ "--width": `${width}px`, "--height": `${height}px` } as CSSProperties}
      onKeyDown={walk}
      onClick={({ target }) => {
        const id = (target as Element).closest("button")?.dataset.card;
        const card = cards.find((each) => String(each.id) === id);
        if (card) onCard?.(card);
      }}
    >
      {children}
    </div>
  );
}

type Props = {
  card: Card;
  /** The first of a group is its stop for the Tab key. */
  first: boolean;
  selected: boolean;
  feature?: string;
  wrong?: boolean;
  x?: number;
  y?: number;
};

/** A card as small as a fingertip: its picture, name, label and the number that it is sorted by. */
export const TableCard = memo(function TableCard(props: Props) {
  const { card, first, selected, feature, wrong, x, y } = props;
  const t = useTexts();
  const names = useNames();
  const value = feature === undefined ? undefined : card.values[feature];
  const spoken = useMemo(() => {
    const sortedBy = feature === undefined ? [] : [names.value(feature, value)];
    return [names.card(card), ...sortedBy, names.label(card.label)].join(", ");
  }, [names, card, feature, value]);
  return (
    <button
      type="button"
      data-card={card.id}
      data-moves={`card ${card.id}`}
      tabIndex={first ? 0 : -1}
      aria-label={wrong ? `${spoken}, ${t("wrongCard")}` : spoken}
      aria-current={selected || undefined}
      className={classes(styles.card, x !== undefined && styles.placed, wrong && styles.wrong)}
      style={x === undefined ? undefined : { transform: `translate(${x}px, ${y}px)` }}
    >
      <Face card={card} value={value} />
    </button>
  );
});

const Face = memo(function Face({ card, value }: { card: Card; value: Value | undefined }) {
  const names = useNames();
  const format = useFormat();
  const { colour, soft } = names.mark(card.label);
  return (
    <>
      {card.picture && (
        <span className={styles.picture}>
          <Picture picture={card.picture} />
        </span>
      )}
      <span className={styles.caption}>{names.card(card)} </span>
      <span className={styles.foot} style={{ background: soft, borderColor: colour }}>
        <LabelMark label={card.label} />
        {typeof value === "number" && <b>{format.number(value)}</b>}
      </span>
    </>
  );
});
