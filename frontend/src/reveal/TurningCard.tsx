import type { Card } from "../api/types";
import { CardFace } from "../cards/CardFace";
import styles from "./TurningCard.module.css";

/** A test card that turns face up, or without one the back of the pile. Measured in em. */
export function TurningCard({ card, hideLabel }: { card: Card | null; hideLabel?: boolean }) {
  if (!card) return <div className={styles.back} aria-hidden="true" />;
  return (
    <div key={card.id} className={styles.turning}>
      <CardFace card={card} hideLabel={hideLabel} />
      <div className={styles.back} aria-hidden="true" />
    </div>
  );
}
