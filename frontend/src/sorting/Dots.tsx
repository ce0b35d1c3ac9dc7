import { memo } from "react";
import type { Card } from "../api/types";
import { useNames } from "../cards/deck";
import { CardCursor, cardNear, type Spot } from "./CardCursor";
import styles from "./Dots.module.css";
import type { TryingProps } from "./props";

/** Up to here each card has a dot; more become bars. */
export const MOST_DOTS = 400;

type Props = Pick<TryingProps, "selectedCard" | "onCard"> & {
  label: string;
  spots: readonly Spot[];
  size: number;
  height: number;
  /** Screen readers hear these values of each card. */
  features: readonly string[];
  /** What the card's side says, if that may be seen. */
  says?: (card: Card) => string | undefined;
};

/** A small mark for each card, outlined where its side gets it wrong. */
export function Dots({ label, spots, size, height, features, says, selectedCard, onCard }: Props) {
  return (
    <div className={styles.dots} style={{ height }}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the card cursor serves the keyboard */}
      <div
        role="img"
        aria-label={label}
        onClick={({ nativeEvent }) => {
          const card = cardNear(spots, nativeEvent.offsetX, nativeEvent.offsetY);
          if (card) onCard?.(card);
        }}
      >
        <svg aria-hidden="true">
          {spots.map((spot) => {
            const { id, label } = spot.card;
            const wrong = (says?.(spot.card) ?? label) !== label;
            return <Dot key={id} spot={spot} size={size} wrong={wrong} />;
          })}
        </svg>
      </div>
      <CardCursor {...{ spots, features, selectedCard, onCard }} />
    </div>
  );
}

const Dot = memo(function Dot({ spot, size, wrong }: { spot: Spot; size: number; wrong: boolean }) {
  const { path, colour } = useNames().mark(spot.card.label);
  return (
    <path
      d={path}
      fill={colour}
      data-moves={`card ${spot.card.id}`}
      className={wrong ? styles.wrong : undefined}
      transform={`translate(${spot.x} ${spot.y}) scale(${size / (wrong ? 23 : 21)})`}
    />
  );
});
