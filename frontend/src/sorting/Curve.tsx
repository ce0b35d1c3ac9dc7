import { memo, useMemo } from "react";
import type { Criterion, FeatureSplits, Gap } from "../api/types";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import styles from "./Curve.module.css";
import { draftOf } from "./drafts";
import { useTexts } from "./texts";

export const CURVE_HEIGHT = 64;
const CAPTION_HEIGHT = 16;
const BADGE_HEIGHT = 20;
// The caption has a band to itself, which the badge stays below even on the highest gap.
const TOP = CAPTION_HEIGHT + BADGE_HEIGHT / 2;
const BOTTOM = CURVE_HEIGHT - 9;

type Props = { table: FeatureSplits; stops: readonly number[]; criterion: Criterion };

const measure = (gap: Gap, criterion: Criterion) =>
  criterion === "errors" ? gap.errors : gap.gain;

/** Each gap's errors or gain, from 0 to 1 on a scale that fits all the gaps of `among`. */
export function curveOf(table: FeatureSplits, criterion: Criterion, among = [table]): number[] {
  const values = among.flatMap(({ gaps }) => gaps.map((gap) => measure(gap, criterion)));
  const low = criterion === "errors" ? Math.min(...values) : 0;
  const span = Math.max(...values) - low;
  return table.gaps.map((gap) => (span ? (measure(gap, criterion) - low) / span : 0));
}

const heights = ({ table, criterion }: Omit<Props, "stops">) =>
  curveOf(table, criterion).map((share) => BOTTOM - (BOTTOM - TOP) * share);

/** The errors or the gain of every gap, each right under its gap. */
export function Curve({ at, ...props }: Props & { at: Gap | undefined }) {
  const format = useFormat();
  const index = at ? props.table.gaps.indexOf(at) : -1;
  const { table, criterion } = props;
  const ys = useMemo(() => heights({ table, criterion }), [table, criterion]);
  const transform = `translate(${Math.round(props.stops[index] ?? 0)}px, ${Math.round(ys[index] ?? 0)}px)`;
  return (
    <div className={styles.curve} style={{ height: CURVE_HEIGHT }}>
      <Line {...props} />
      {at && index >= 0 && (
        <div className={styles.here} style={{ transform }} aria-hidden>
          <b style={{ lineHeight: `${BADGE_HEIGHT}px` }}>
            {format.rounded(measure(at, props.criterion), 3)}
          </b>
        </div>
      )}
    </div>
  );
}

const Line = memo(function Line(props: Props) {
  const { table, stops, criterion } = props;
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const ys = heights(props);
  const points = ys.map((y, index) => `${stops[index]} ${y}`);
  const best = table.gaps[table.best ?? -1];
  return (
    <>
      <p style={{ lineHeight: `${CAPTION_HEIGHT}px` }}>
        {t(criterion === "errors" ? "errorsCurve" : "gainCurve")}
      </p>
      {best && (
        <svg height={CURVE_HEIGHT} role="img">
          <title>
            {t("curveBest", {
              value: format.rounded(measure(best, criterion), 3),
              question: names.question(draftOf(table.feature, best)),
            })}
          </title>
          <path d={`M${points.join("L")}`} />
          {points.length <= 60 && <path className={styles.points} d={`M${points.join("h0M")}h0`} />}
        </svg>
      )}
    </>
  );
});
