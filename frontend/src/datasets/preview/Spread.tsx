import { useNames } from "../../cards/deck";
import { useFormat } from "../../i18n/format";
import layout from "../../teacher/shell/layout.module.css";
import type { PreviewColumn } from "../types";
import styles from "./preview.module.css";
import { useTexts } from "./texts";

const CATEGORIES_SHOWN = 5;
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** How a column's values are spread, coloured by label. */
export function Spread({ column }: { column: PreviewColumn }) {
  const t = useTexts();
  const format = useFormat();
  const { bars, lowest, highest, distinct, unit } = column;
  const sizes = bars.map(({ counts }) => sum(counts));
  const share = (counts: number[]) => `${(100 * sum(counts)) / Math.max(1, ...sizes)}%`;

  if (column.kind === "name") {
    return <p className={layout.hint}>{t("neverAsked", { count: distinct })}</p>;
  }
  if (column.kind === "number") {
    if (lowest === null || highest === null) return null;
    return (
      <div>
        <div className={styles.histogram} aria-hidden>
          {bars.map(({ counts }, step) => (
            <span key={step} style={{ height: share(counts) }}>
              <Parts counts={counts} />
            </span>
          ))}
        </div>
        <p className={styles.range}>
          <span>{`${format.number(lowest)} ${unit}`}</span>
          <span>{`${format.number(highest)} ${unit}`}</span>
        </p>
      </div>
    );
  }
  const bySize = [...bars].sort((a, b) => sum(b.counts) - sum(a.counts));
  const shown = bars.filter((bar) => bySize.indexOf(bar) < CATEGORIES_SHOWN);
  return (
    <div>
      <dl className={styles.categories}>
        {shown.map(({ value, counts }) => (
          <div key={value}>
            <dt>{format.text(column.value_titles[value ?? ""]) || value}</dt>
            <dd>
              <span style={{ width: share(counts) }}>
                <Parts counts={counts} />
              </span>
            </dd>
            <dd>{format.number(sum(counts))}</dd>
          </div>
        ))}
      </dl>
      {distinct > shown.length && (
        <p className={layout.hint}>{t("more", { count: distinct - shown.length })}</p>
      )}
    </div>
  );
}

function Parts({ counts }: { counts: number[] }) {
  const { labels, mark } = useNames();
  return counts.map((count, at) => {
    const label = labels[at]?.value;
    const background = label === undefined ? "var(--bark)" : mark(label).colour;
    return count > 0 && <i key={label ?? ""} style={{ flexGrow: count, background }} />;
  });
}
