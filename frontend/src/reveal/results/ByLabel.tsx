import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { useFormat } from "../../i18n/format";
import { byLabel } from "../confusion";
import type { MatrixProps } from "./Matrix";
import styles from "./Matrix.module.css";
import { useTexts } from "./texts";

/** For many labels: how much of each the tree recognises, and what it takes the rest for. */
export function ByLabel({ results, chosen, onChoose }: MatrixProps) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const opens = (label: string, said: string, count: number) => ({
    type: "button" as const,
    disabled: !count,
    "aria-label": t("cell", {
      cards: names.cards(count),
      label: names.label(label),
      said: names.label(said),
    }),
    "aria-pressed": chosen?.label === label && chosen.said === said,
    onClick: () => onChoose({ label, said }),
  });
  return (
    <div className={styles.scroller}>
      <table className={styles.byLabel} aria-label={t("byLabel")}>
        <thead>
          <tr>
            <th scope="col">{t("cardIs")}</th>
            <th scope="col">{t("recognised")}</th>
            <th scope="col">{t("takenFor")}</th>
          </tr>
        </thead>
        <tbody>
          {byLabel(results).map(({ label, right, total, mixUp }) => (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
              </th>
              <td>
                <button
                  {...opens(label, label, right)}
                  className={styles.share}
                  style={{ backgroundSize: `${(100 * right) / total}% 100%` }}
                >
                  <b>{format.percent(right / total)}</b>{" "}
                  <span>{t("ofCards", { right, total })}</span>
                </button>
              </td>
              <td>
                {mixUp && (
                  <button {...opens(label, mixUp.said, mixUp.count)} className={styles.wrong}>
                    <b>{format.number(mixUp.count)} ×</b> {names.label(mixUp.said)}
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
