import { memo, useMemo } from "react";
import type { Criterion, FeatureSplits } from "../api/types";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import { curveOf } from "../sorting/Curve";
import { Knob, TeammateLine } from "../sorting/Divider";
import { firstDraft, splitsOf } from "../sorting/drafts";
import type { Slide } from "../sorting/useSlide";
import type { Trial } from "../sorting/useTrial";
import { isSplit, questionKey } from "../tree/paths";
import { classes } from "../ui/classes";
import type { Box } from "./boxes";
import styles from "./Cut.module.css";
import { type Frame, RAIL, rectOf } from "./frame";
import type { PlaneProps } from "./props";
import { useTexts } from "./texts";

const DROP_REACH = 100;

type Props = PlaneProps & { frame: Frame; box: Box; trial: Trial; slide: Slide };

/** The cut in hand. It tints both halves of its box and says how far the impurity would drop. */
export function Cut({ frame, box, axes, draft, splits, trial, slide, criterion }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  if (draft?.threshold == null || !axes.includes(draft.feature)) return null;
  const upright = draft.feature === axes[0];
  const axis = upright ? "x" : "y";
  const { x, y, width, height } = rectOf(frame, box);
  const [at, size] = upright
    ? [frame.x(draft.threshold) - x, width]
    : [frame.y(draft.threshold) - y, height];
  const shift = (by: number) => ({
    transform: `translate${axis.toUpperCase()}(${Math.round(by)}px)`,
  });
  const place = { left: x, top: y, width, height };
  const dropAt = Math.min(
    Math.max(upright ? x + at : Infinity, DROP_REACH),
    frame.width - DROP_REACH,
  );
  const { shown } = trial;
  const tint = (label: string | undefined) => (label ? names.mark(label).soft : "white");
  // Low values, which answer yes, lie left or below.
  const [first, second] = upright ? [shown?.yes, shown?.no] : [shown?.no, shown?.yes];
  // A cut that is in the tree leaves the boxes below it in sight.
  const isMade = !slide.isHeld && isSplit(box.node) && questionKey(box.node) === questionKey(draft);
  const figure = ({ errors, impurity }: { errors: number; impurity: number }) =>
    format.rounded(criterion === "errors" ? errors : impurity, 3);

  return (
    <>
      {!isMade && (
        <div className={styles.halves} style={place}>
          <i style={{ background: tint(first?.label) }} />
          <i style={{ background: tint(second?.label), ...shift(Math.max(at, 0)) }} />
        </div>
      )}
      <div className={classes(styles.cut, upright ? styles.upright : styles.across)} style={place}>
        <div data-grip={axis} data-leads={axis} style={shift(Math.min(Math.max(at, 0), size))} />
      </div>
      {shown && splits && (
        <div className={styles.drop} style={{ transform: `translateX(${Math.round(dropAt)}px)` }}>
          <b>
            {t(criterion)} {figure(splits.node)} → {figure(shown)}
          </b>
        </div>
      )}
    </>
  );
}

/** A rail along each axis, with the handle of its cut, and the teammates' cuts. */
export function Handles(props: Props) {
  const {
    frame,
    axes,
    splits,
    draft,
    trial,
    helpLevel,
    criterion,
    teammates = [],
    onDraft,
  } = props;
  const t = useTexts();
  const names = useNames();
  const resting = useMemo(
    () => axes.map((feature) => splits && firstDraft(splits, feature)),
    [axes, splits],
  );

  return (["x", "y"] as const).map((axis, index) => {
    const feature = axes[index] ?? "";
    const table = splitsOf(splits, feature);
    const active = draft?.feature === feature;
    const threshold = (active ? draft : resting[index])?.threshold;
    if (!table?.gaps.length || threshold == null) return null;
    const move = `translate${axis.toUpperCase()}(${Math.round(frame[axis](threshold))}px)`;
    return (
      <div key={axis} className={styles.handle}>
        {teammates.map(
          (mate) =>
            mate.feature === feature &&
            mate.threshold != null && (
              <TeammateLine
                key={mate.id}
                name={mate.nickname}
                at={frame[axis](mate.threshold)}
                of={axis === "x" ? frame.width : frame.height}
                across={axis === "y"}
              />
            ),
        )}
        {onDraft && (
          <div className={classes(styles.rail, styles[axis])} data-grip={axis}>
            <Rail
              {...{ frame, axis, table, criterion }}
              other={splitsOf(splits, axes[1 - index])}
              curved={helpLevel >= 3}
            />
            <div data-leads={axis} style={{ transform: move }}>
              <Knob
                label={t(`cut_${axis}`, { feature: names.feature(feature) })}
                speak={active ? trial.speak : () => names.question({ feature, threshold })}
                isHeld={props.slide.isHeld}
                grip={axis}
                className={classes(styles.knob, !active && styles.resting)}
                {...{ table, threshold, onDraft }}
              />
            </div>
          </div>
        )}
      </div>
    );
  });
}

type RailProps = {
  frame: Frame;
  axis: "x" | "y";
  table: FeatureSplits;
  /** Both curves share a scale, so that the higher peak is the better cut. */
  other: FeatureSplits | undefined;
  criterion: Criterion;
  curved: boolean;
};

const Rail = memo(function Rail({ frame, axis, table, other, criterion, curved }: RailProps) {
  const stops = table.gaps.map((gap) => frame[axis](gap.threshold ?? 0));
  const point = (index: number, rise: number) =>
    axis === "x" ? `${stops[index]} ${RAIL - rise}` : `${rise} ${stops[index]}`;
  const base = curved ? 6 : RAIL / 2;
  const curve = curveOf(table, criterion, other && [table, other]).map((share, at) =>
    point(at, base + share * (RAIL - 12)),
  );
  return (
    <svg aria-hidden="true">
      <path d={`M${point(0, base)}L${point(stops.length - 1, base)}`} />
      {curved && <path className={styles.curve} d={`M${curve.join("L")}`} />}
    </svg>
  );
});
