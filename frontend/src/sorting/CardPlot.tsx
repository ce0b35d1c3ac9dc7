import type { ReactNode } from "react";
import { CardCursor, cardNear, type Spot } from "./CardCursor";
import styles from "./CardPlot.module.css";
import type { TryingProps } from "./props";

export type CardPlotProps = Pick<TryingProps, "selectedCard" | "onCard"> & {
  label: string;
  spots: readonly Spot[];
  height: number;
  /** Screen readers hear these values of each card. */
  features: readonly string[];
};

/** A picture of many cards, in which a tap or the keys pick out one. */
export function CardPlot(props: CardPlotProps & { children: ReactNode }) {
  const { label, height, children, ...cursor } = props;
  return (
    <div className={styles.plot} style={{ height }}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the card cursor serves the keyboard */}
      <div
        role="img"
        aria-label={label}
        onClick={({ nativeEvent }) => {
          const card = cardNear(props.spots, nativeEvent.offsetX, nativeEvent.offsetY);
          if (card) props.onCard?.(card);
        }}
      >
        {children}
      </div>
      <CardCursor {...cursor} />
    </div>
  );
}
