import type { Criterion, SplitTable } from "../../api/types";
import { useNames } from "../../cards/deck";
import { useFormat } from "../../i18n/format";
import { draftOf, splitsOf } from "../../sorting/drafts";
import styles from "./replay.module.css";
import { useTexts } from "./texts";

const LINES = 7;

type Props = {
  splits: SplitTable | undefined;
  criterion: Criterion;
  /** The features that have been tried so far. */
  noted: readonly string[];
  isPicked: boolean;
};

/** Each feature's best question. Of many, the latest and the one that will win stay in sight. */
export function Notes({ splits, criterion, noted, isPicked }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const latest = noted.filter((name) => name !== splits?.best).slice(1 - LINES);
  const shown = noted.filter(
    (name) => noted.length <= LINES || name === splits?.best || latest.includes(name),
  );
  return (
    <div className={styles.notes}>
      <p>
        <span>{t("notes")}</span>
        <span>{t(criterion === "errors" ? "wrong" : "gain")}</span>
      </p>
      <ul>
        {shown.map((feature) => {
          const table = splitsOf(splits, feature);
          const gap = table?.gaps[table.best ?? -1];
          return (
            gap && (
              <li key={feature} aria-current={(isPicked && feature === splits?.best) || undefined}>
                <span>{names.question(draftOf(feature, gap))}</span>
                <b>{format.rounded(criterion === "errors" ? gap.errors : gap.gain, 3)}</b>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
