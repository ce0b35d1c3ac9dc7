import styles from "./sorter.module.css";
import { useTexts } from "./texts";

type Counts = { yes: number; no: number; waiting: number };

function evenness({ yes, no, waiting }: Counts) {
  if (waiting) return "sorting";
  if (!yes || !no) return "useless";
  if (Math.abs(yes - no) <= 1) return "even";
  return Math.min(yes, no) / (yes + no) >= 1 / 3 ? "nearlyEven" : "lopsided";
}

/** Yes fills the bar from the left and no from the right. Even halves meet at the mark. */
export function Gauge(counts: Counts) {
  const t = useTexts();
  const verdict = evenness(counts);
  return (
    <div className={styles.gauge} data-verdict={verdict}>
      <p role="status">{t(verdict, { count: counts.waiting })}</p>
      <div aria-hidden>
        {(["yes", "waiting", "no"] as const).map((part) => (
          <i key={part} data-part={part} style={{ flexGrow: counts[part] }} />
        ))}
      </div>
    </div>
  );
}
