import { memo, useState } from "react";
import type { Card } from "../api/types";
import { useNames } from "../cards/deck";
import styles from "./CardCursor.module.css";
import { indexOfLeast } from "./drafts";
import type { TryingProps } from "./props";
import { useTexts } from "./texts";

/** A card that is drawn as a dot. */
export type Spot = { card: Card; x: number; y: number };

const FINGERTIP = 22;

export function cardNear(spots: readonly Spot[], x: number, y: number): Card | undefined {
  const distance = (spot: Spot) => Math.hypot(spot.x - x, spot.y - y);
  const nearest = spots[indexOfLeast(spots, distance)];
  return nearest && distance(nearest) <= FINGERTIP ? nearest.card : undefined;
}

type Props = Pick<TryingProps, "selectedCard" | "onCard"> & {
  spots: readonly Spot[];
  features: readonly string[];
};

/** Rings the selected dot, and lets keys and screen readers walk through the others. */
export const CardCursor = memo(function CardCursor(props: Props) {
  const { spots, features, selectedCard, onCard } = props;
  const t = useTexts();
  const names = useNames();
  const [index, setIndex] = useState(0);
  const selected = selectedCard == null ? null : spots.find(({ card }) => card.id === selectedCard);
  const spot = spots[index] ?? spots[0];
  const at = ({ x, y }: Spot) => ({ left: x, top: y });
  return (
    <>
      {selected && <i className={styles.selected} style={at(selected)} />}
      {spot && onCard && (
        <input
          type="range"
          className={styles.cursor}
          style={at(spot)}
          aria-label={t("lookAtCard")}
          aria-valuetext={[
            names.card(spot.card),
            ...features.map((feature) => names.value(feature, spot.card.values[feature])),
            names.label(spot.card.label),
          ].join(", ")}
          max={spots.length - 1}
          value={index}
          onChange={({ target }) => setIndex(target.valueAsNumber)}
          onKeyDown={({ key }) => key === "Enter" && onCard(spot.card)}
        />
      )}
    </>
  );
});
