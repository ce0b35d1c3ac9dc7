import { memo, useMemo, useState } from "react";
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
import { useKnob } from "./useKnob";

const RAIL_HEIGHT = 48;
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

  const x = Math.round(xOf(threshold));
  const yes = countAtMost(sorted, threshold);
  const knob = useKnob(x, width);
  const [isDragging, setDragging] = useState(false);
  const drag = useDrag({
    onMove(finger) {
      if (!isDragging) setDragging(true);
      slide.to(feature, gaps, (at) => xOf(at) - finger.x);
    },
    onFollow: (finger) => knob.follow(finger.x),
    onEnd() {
      setDragging(false);
      knob.follow(null);
      slide.end();
    },
    onTap({ x, grip }) {
      if (grip === "knob") slide.step(feature, gaps, threshold, x < knob.centre() ? -1 : 1);
      if (grip === "rail") slide.jump(feature, gaps, (at) => xOf(at) - x);
    },
  });

  const noSide = <div className={styles.noSide} style={{ transform: `translateX(${x}px)` }} />;
  return (
    <div
      className={styles.stage}
      style={{ minHeight: least + footHeight }}
      data-dragging={isDragging || undefined}
      {...(onDraft && drag)}
    >
      {noSide}
      <div className={styles.cards}>
        {layout ? (
          <Lineup {...props} {...{ sorted, layout, yes }} />
        ) : (
          <Distribution {...props} {...{ sorted, line, yes, x }} room={{ width, height }} />
        )}
      </div>
      {teammates.map(
        (mate) =>
          mate.feature === feature &&
          mate.threshold != null && (
            <TeammateLine key={mate.id} name={mate.nickname} at={xOf(mate.threshold)} of={width} />
          ),
      )}
      <DividerLine at={x} />
      <div className={styles.foot} data-grip="rail" style={{ height: footHeight }}>
        {noSide}
        {helpLevel >= 3 && (
          <Curve table={table} stops={stops} criterion={props.criterion} at={trial.outcome} />
        )}
        <Rail {...{ sorted, feature, stops, asCards }} />
        <div ref={knob.ref} className={styles.knob}>
          <span aria-hidden>{t("yes")}</span>
          <Knob
            label={t("divider")}
            speak={trial.speak}
            isHeld={slide.isHeld}
            {...{ table, threshold, onDraft }}
          >
            {names.value(feature, threshold)}
          </Knob>
          <span aria-hidden>{t("no")}</span>
        </div>
      </div>
    </div>
  );
}

type RailProps = {
  sorted: readonly Valued[];
  feature: string;
  stops: readonly number[];
  asCards: boolean;
};

/** Under cards it ticks each gap, and the least and the greatest value tell the way that they run. */
const Rail = memo(function Rail({ sorted, feature, stops, asCards }: RailProps) {
  const names = useNames();
  return (
    <svg className={styles.rail} height={RAIL_HEIGHT} aria-hidden="true">
      <path d={`M${stops[0] ?? 0} 24H${stops.at(-1) ?? 0}`} />
      {asCards && (
        <>
          <path d={stops.map((x) => `M${x} 19v10`).join("")} />
          <text x="8" y="29">
            {names.value(feature, sorted[0]?.value)}
          </text>
          <text x="100%" dx="-8" y="29" textAnchor="end">
            {names.value(feature, sorted.at(-1)?.value)}
          </text>
        </>
      )}
    </svg>
  );
});
