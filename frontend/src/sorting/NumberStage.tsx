import { memo, type ReactNode, useMemo, useState } from "react";
import { useNames } from "../cards/deck";
import { CURVE_HEIGHT, Curve } from "./Curve";
import { cascade, leastHeight } from "./cascade";
import { Distribution } from "./Distribution";
import { DividerLine, Knob, TeammateLine } from "./Divider";
import { Lineup } from "./Lineup";
import styles from "./NumberStage.module.css";
import type { StageProps } from "./props";
import { countAtMost, numberLine, sortedBy, type Valued } from "./spread";
import { MOST_CARDS } from "./TableCard";
import { useTexts } from "./texts";
import { useDrag } from "./useDrag";

const RAIL_HEIGHT = 48;
const KNOB_REACH = 46;
const WORD_REACH = 90;
const WIDEST_CARD = 104;
const LEAST_PLOT_HEIGHT = 150;
const PLOT_MARGIN = 26;

/** Cards sorted along a number, as a cascade, dots or bars, under one and the same divider. */
export function NumberStage(props: StageProps & { threshold: number }) {
  const { cards, table, trial, slide, threshold, room, helpLevel, teammates = [], onDraft } = props;
  const { feature, gaps } = table;
  const t = useTexts();
  const names = useNames();
  const sorted = useMemo(() => sortedBy(cards, feature), [cards, feature]);
  const asCards = cards.length <= MOST_CARDS;
  const footHeight = RAIL_HEIGHT + (helpLevel >= 3 ? CURVE_HEIGHT : 0);
  const least = asCards ? leastHeight(sorted.length, room.width) : LEAST_PLOT_HEIGHT;
  const { width } = room;
  const height = Math.max(least, room.height - footHeight);

  const { layout, line, xOf } = useMemo(() => {
    const layout = asCards ? cascade(sorted.length, { width, height }, WIDEST_CARD) : null;
    const line = numberLine(sorted, PLOT_MARGIN, width - PLOT_MARGIN);
    const xOf = (at: number) => layout?.divider(countAtMost(sorted, at)) ?? line.scale(at);
    return { layout, line, xOf };
  }, [asCards, sorted, width, height]);
  const stops = useMemo(() => gaps.map((gap) => xOf(gap.threshold ?? 0)), [gaps, xOf]);
  const ticks = useMemo(() => stops.map((x) => `M${x} 19v10`).join(""), [stops]);

  const x = Math.round(xOf(threshold));
  const shift = { transform: `translateX(${x}px)` };
  const yes = countAtMost(sorted, threshold);
  const content = layout ? (
    <Lineup {...props} sorted={sorted} layout={layout} yes={yes} />
  ) : (
    <Distribution {...props} sorted={sorted} line={line} room={{ width, height }} yes={yes} x={x} />
  );

  const foot = (
    <>
      <div className={styles.noSide} style={shift} />
      {helpLevel >= 3 && (
        <Curve table={table} stops={stops} criterion={props.criterion} at={trial.outcome} />
      )}
      <svg className={styles.rail} height={RAIL_HEIGHT} aria-hidden="true">
        <path d={`M${stops[0] ?? 0} 24H${stops.at(-1) ?? 0}${layout ? ticks : ""}`} />
        {layout && <RailEnds sorted={sorted} feature={feature} />}
      </svg>
    </>
  );
  const knob = (
    <Knob
      label={t("divider")}
      speak={trial.speak}
      isHeld={slide.isHeld}
      {...{ table, threshold, onDraft }}
    >
      {names.value(feature, threshold)}
    </Knob>
  );

  return (
    <Track
      {...{ table, threshold, slide, onDraft, xOf, width, foot, footHeight, knob }}
      minHeight={least + footHeight}
    >
      <div className={styles.noSide} style={shift} />
      <div className={styles.cards}>{content}</div>
      {teammates.map(
        (mate) =>
          mate.feature === feature &&
          mate.threshold != null && (
            <TeammateLine key={mate.id} name={mate.nickname} at={xOf(mate.threshold)} of={width} />
          ),
      )}
      <DividerLine at={x} />
    </Track>
  );
}

type TrackProps = Pick<StageProps, "table" | "slide" | "onDraft"> & {
  threshold: number;
  xOf: (threshold: number) => number;
  width: number;
  minHeight: number;
  footHeight: number;
  foot: ReactNode;
  knob: ReactNode;
  children: ReactNode;
};

/** Follows the finger. Between two gaps it moves the knob, and React skips all that it is given. */
function Track(props: TrackProps) {
  const { table, threshold, slide, onDraft, xOf, width, minHeight, footHeight } = props;
  const { feature, gaps } = table;
  const t = useTexts();
  const [finger, setFinger] = useState<number | null>(null);
  const knobX = Math.min(
    Math.max(Math.round(finger ?? xOf(threshold)), KNOB_REACH),
    width - KNOB_REACH,
  );
  const drag = useDrag({
    onMove({ x }) {
      setFinger(x);
      slide.to(feature, gaps, (at) => xOf(at) - x);
    },
    onEnd() {
      setFinger(null);
      slide.end();
    },
    onTap({ x, grip }) {
      if (grip === "knob") slide.step(feature, gaps, threshold, x < knobX ? -1 : 1);
      if (grip === "rail") slide.jump(feature, gaps, (at) => xOf(at) - x);
    },
  });

  return (
    <div
      className={styles.stage}
      style={{ minHeight }}
      data-dragging={finger !== null || undefined}
      {...(onDraft && drag)}
    >
      {props.children}
      <div className={styles.foot} data-grip="rail" style={{ height: footHeight }}>
        {props.foot}
        <div className={styles.knob} style={{ transform: `translateX(${knobX}px)` }}>
          <span aria-hidden data-cramped={knobX < WORD_REACH || undefined}>
            {t("yes")}
          </span>
          {props.knob}
          <span aria-hidden data-cramped={knobX > width - WORD_REACH || undefined}>
            {t("no")}
          </span>
        </div>
      </div>
    </div>
  );
}

type EndsProps = { sorted: readonly Valued[]; feature: string };

/** The least and the greatest value, which tell the way that the cards run. */
const RailEnds = memo(function RailEnds({ sorted, feature }: EndsProps) {
  const names = useNames();
  return (
    <>
      <text x="8" y="29">
        {names.value(feature, sorted[0]?.value)}
      </text>
      <text x="100%" dx="-8" y="29" textAnchor="end">
        {names.value(feature, sorted.at(-1)?.value)}
      </text>
    </>
  );
});
