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
  features: readonly string[];
  /** How many of them have been tried. */
  noted: number;
  isPicked: boolean;
};

/** Each feature's best question. Of many, the latest and the one that will win stay in sight. */
export function Notes({ splits, criterion, features, noted, isPicked }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const end = Math.min(features.length, Math.max(LINES, noted + 1));
  const shown = features.slice(Math.max(0, end - LINES), end);
  const best = splits?.best;
  if (best && features.indexOf(best) < end - LINES) shown[0] = best;

  function line(feature: string) {
    const table = features.indexOf(feature) < noted ? splitsOf(splits, feature) : undefined;
    const gap = table?.gaps[table.best ?? -1];
    if (!gap) {
      return (
        <li key={`${feature} waits`} className={styles.waiting}>
          <span>{names.feature(feature)}</span>
        </li>
      );
    }
    return (
      <li key={feature} aria-current={(isPicked && feature === best) || undefined}>
        <span>{names.question(draftOf(feature, gap))}</span>
        <b>{criterion === "errors" ? format.number(gap.errors) : format.gain(gap.gain)}</b>
      </li>
    );
  }

  return (
    <div className={styles.notes}>
      <p>
        <span>{t("notes")}</span>
        <span>{t(criterion === "errors" ? "wrong" : "gain")}</span>
      </p>
      <ul>{shown.map(line)}</ul>
    </div>
  );
}
