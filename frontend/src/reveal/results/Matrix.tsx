import { useNames } from "../../cards/deck";
import { LabelMark, LabelTag } from "../../cards/Label";
import { useFormat } from "../../i18n/format";
import { classes } from "../../ui/classes";
import { type Confusion, FEW_LABELS } from "../confusion";
import styles from "./Matrix.module.css";
import { useTexts } from "./texts";

export type Cell = { label: string; said: string };

export type MatrixProps = {
  results: Confusion;
  chosen: Cell | null;
  onChoose: (cell: Cell) => void;
};

/** Labels that no card has get no row, and those that the tree never said no column, if many. */
export function Matrix({ results: { labels, confusion }, chosen, onChoose }: MatrixProps) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const all = [...labels.entries()];
  const isSmall = labels.length <= FEW_LABELS;
  const rows = all.filter(([row]) => isSmall || confusion[row]?.some(Boolean));
  const columns = all.filter(([column]) => isSmall || confusion.some((row) => row[column]));

  function cell(count: number, label: string, said: string) {
    const about = { cards: names.cards(count), label: names.label(label), said: names.label(said) };
    return (
      <td key={said}>
        <button
          type="button"
          className={label === said ? styles.right : styles.wrong}
          disabled={!count}
          aria-label={t("cell", about)}
          aria-pressed={chosen?.label === label && chosen.said === said}
          onClick={() => onChoose({ label, said })}
        >
          {format.number(count)}
          {count > 0 && <small>{label === said ? "✓" : "✗"}</small>}
        </button>
      </td>
    );
  }

  return (
    <div className={styles.scroller}>
      <table className={classes(styles.matrix, !isSmall && styles.many)} aria-label={t("matrix")}>
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={columns.length} className={styles.axis}>
              {t("treeSays")}
            </th>
          </tr>
          <tr>
            <th scope="col" className={styles.axis}>
              {t("cardIs")}
            </th>
            {columns.map(([, said]) => (
              <th key={said} scope="col">
                <span className={styles.said}>{names.label(said)}</span>
                <LabelMark label={said} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([row, label]) => (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
              </th>
              {columns.map(([column, said]) => cell(confusion[row]?.[column] ?? 0, label, said))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
