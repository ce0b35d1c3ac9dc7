import { memo, useCallback } from "react";
import type { Answer } from "../api/types";
import { useNames } from "../cards/deck";
import type { Spot } from "./CardCursor";
import { CardPlot, type CardPlotProps } from "./CardPlot";
import styles from "./Dots.module.css";
import { type Says, useParted } from "./useParted";

/** Up to here each card has a dot; more become bars. */
export const MOST_DOTS = 400;

type Props = CardPlotProps & {
  size: number;
  says: Says;
  /** So many of the first spots lie on the yes side. */
  yes: number;
};

/** A small mark for each card, outlined where its side gets it wrong. */
export function Dots({ size, says, yes, ...plot }: Props) {
  const { spots } = plot;
  const draw = useCallback(
    (_: Answer, says: string | undefined) =>
      spots.map((spot) => {
        const { id, label } = spot.card;
        return <Dot key={id} spot={spot} size={size} wrong={(says ?? label) !== label} />;
      }),
    [spots, size],
  );
  const dots = useParted(draw, says, yes);
  return (
    <CardPlot {...plot}>
      <svg className={styles.dots} style={{ fontSize: size }} aria-hidden="true">
        {dots}
      </svg>
    </CardPlot>
  );
}

const Dot = memo(function Dot({ spot, size, wrong }: { spot: Spot; size: number; wrong: boolean }) {
  const { path, colour } = useNames().mark(spot.card.label);
  return (
    <path
      d={placed(path, spot, size / (wrong ? 23 : 21))}
      fill={colour}
      data-moves={`card ${spot.card.id}`}
      className={wrong ? styles.wrong : undefined}
    />
  );
});

/** A mark's path, moved and scaled. Hundreds of transforms would weigh on every frame of a drag. */
function placed(path: string, { x, y }: Spot, scale: number): string {
  return path.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, dx, dy) => `${(x + dx * scale).toFixed(1)} ${(y + dy * scale).toFixed(1)}`,
  );
}
