import type { Counts } from "../api/types";
import { useFormat } from "../i18n/format";
import { classes } from "../ui/classes";
import { useNames } from "./deck";
import styles from "./Label.module.css";

/** A label's shape, as large as the text around it. Screen readers skip it. */
export function LabelMark({ label }: { label: string | null }) {
  const { path, colour } = useNames().mark(label);
  return (
    <svg className={styles.mark} viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={path} fill={colour} fillRule="evenodd" />
    </svg>
  );
}

/** A label's shape and its name. */
export function LabelTag({ label, className }: { label: string; className?: string }) {
  const names = useNames();
  return (
    <span className={classes(styles.tag, className)}>
      <LabelMark label={label} />
      <span>{names.label(label)}</span>
    </span>
  );
}

/** The counts to show, in the labels' order. Of many labels, only the `most` frequent present. */
export function shownCounts(counts: Counts, most: number) {
  const all = Object.entries(counts);
  if (all.length <= Math.min(most, 3)) return { shown: all, rest: 0 };
  const ranked = all.filter(([, count]) => count).sort((a, b) => b[1] - a[1]);
  const top = new Set(ranked.slice(0, most));
  const rest = ranked.slice(most).reduce((sum, [, count]) => sum + count, 0);
  return { shown: all.filter((entry) => top.has(entry)), rest };
}

/** How many cards have each label: ● 4 ■ 1. */
export function LabelCounts({ counts, most = 25 }: { counts: Counts; most?: number }) {
  const names = useNames();
  const format = useFormat();
  const { shown, rest } = shownCounts(counts, most);
  return (
    <span className={styles.counts} role="img" aria-label={names.counts(counts)}>
      {shown.map(([label, count]) => (
        <span key={label}>
          <LabelMark label={label} />
          {format.number(count)}
        </span>
      ))}
      {rest > 0 && <span>+{format.number(rest)}</span>}
      {shown.length === 0 && <span>0</span>}
    </span>
  );
}

/** The labels' shares as one bar: the plainer, the purer. */
export function LabelBar({ counts, className }: { counts: Counts; className?: string }) {
  const names = useNames();
  return (
    <span className={classes(styles.bar, className)}>
      {Object.entries(counts).map(
        ([label, count]) =>
          count > 0 && (
            <i key={label} style={{ flexGrow: count, background: names.mark(label).colour }} />
          ),
      )}
    </span>
  );
}
