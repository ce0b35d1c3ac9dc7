import { Check, Star } from "lucide-react";
import { useFormat } from "../i18n/format";
import { Badge } from "../ui/Surface";
import styles from "./figures.module.css";
import type { Table } from "./table";
import { useTexts } from "./texts";

export function isFinished({ alone, things }: Table): boolean {
  return alone === things.length && alone > 0;
}

/** The longest and the average number of questions, each beside the best possible. */
export function Lengths({ table }: { table: Table }) {
  const t = useTexts();
  const format = useFormat();
  if (!table.lengths.longest) return null;
  return (
    <dl className={styles.lengths}>
      {(["longest", "average"] as const).map((measure) => {
        const [ours, best] = [table.lengths[measure], table.best[measure]];
        const isBest = isFinished(table) && best > 0 && ours - best < 1e-9;
        return (
          <div key={measure} data-measure={measure} data-best={isBest || undefined}>
            <dt>{t(isFinished(table) ? measure : `${measure}SoFar`)}</dt>
            <dd>
              <b>{format.rounded(ours)}</b>
              {isBest && <Star aria-hidden />}
              <small>{t("bestPossible", { best: format.rounded(best) })}</small>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** In a few words, how far a tree has come. */
export function Progress({ table }: { table: Table }) {
  const t = useTexts();
  const format = useFormat();
  const { alone, things, lengths } = table;
  if (things.every(({ added }) => added)) {
    const average =
      things.length > 1 && t("averageBrief", { average: format.rounded(lengths.average) });
    return (
      <Badge tone="training">
        {t("things", { count: things.length })}
        {average && ` · ${average}`}
      </Badge>
    );
  }
  return isFinished(table) ? (
    <Badge tone="good" icon={Check}>
      {t("onAverage", { average: format.rounded(lengths.average) })}
    </Badge>
  ) : (
    <Badge tone="training">{t("aloneOf", { part: alone, whole: things.length })}</Badge>
  );
}
