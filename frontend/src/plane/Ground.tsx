import { memo, useId } from "react";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import { isSplit } from "../tree/paths";
import { classes } from "../ui/classes";
import type { Box } from "./boxes";
import { AXIS, type Frame, rectOf } from "./frame";
import styles from "./Plane.module.css";
import type { RuleArea } from "./props";

type Props = {
  frame: Frame;
  axes: readonly [string, string];
  boxes: readonly Box[];
  /** At the first level of help, a box's colour would give its majority away. */
  concealed: string | null;
};

/** What lies under the points: the axes, and a box for each leaf in its label's colour. */
export const Ground = memo(function Ground({ frame, axes, boxes, concealed }: Props) {
  const names = useNames();
  const format = useFormat();
  const hatch = useId();
  const { x, y, left, right, top, bottom } = frame;
  const xTicks = x.ticks((right - left) / 80);
  const yTicks = y.ticks((bottom - top) / 55);

  function title(name: string): string {
    const unit = names.featureNamed.get(name)?.unit;
    return names.feature(name) + (unit ? ` (${unit})` : "");
  }

  function fill({ node, path }: Box): string {
    if (isSplit(node)) return `url(#${hatch})`;
    return path === concealed ? "white" : names.mark(node.label).soft;
  }

  return (
    <svg className={classes(styles.layer, styles.ground)} aria-hidden="true">
      <pattern id={hatch} width="10" height="10" patternUnits="userSpaceOnUse">
        <path d="M-1 1L1-1M0 10L10 0M9 11L11 9" />
      </pattern>
      {boxes.map(
        (box) =>
          (box.kind === "leaf" || box.kind === "veiled") && (
            <rect key={box.path} data-box={box.path} {...rectOf(frame, box)} fill={fill(box)} />
          ),
      )}
      <path d={xTicks.map((at) => `M${x(at)} ${bottom}v5`).join("")} />
      <path d={yTicks.map((at) => `M${left} ${y(at)}h-5`).join("")} />
      {xTicks.map((at) => (
        <text key={at} x={x(at)} y={bottom + 17} textAnchor="middle">
          {format.number(at)}
        </text>
      ))}
      {yTicks.map((at) => (
        <text key={at} x={left - 7} y={y(at) + 4} textAnchor="end">
          {format.number(at)}
        </text>
      ))}
      <g textAnchor="middle">
        <text x={(left + right) / 2} y={bottom + AXIS - 5}>
          {title(axes[0])}
        </text>
        <text transform={`translate(${left - AXIS - 4} ${(top + bottom) / 2}) rotate(-90)`}>
          {title(axes[1])}
        </text>
      </g>
    </svg>
  );
});

type RuleProps = { frame: Frame; rule: readonly RuleArea[] | undefined };

/** The hidden rule's borders, over the boxes that try to follow them. */
export const Rule = memo(function Rule({ frame, rule }: RuleProps) {
  const names = useNames();
  if (!rule) return null;
  return (
    <svg className={classes(styles.layer, styles.rule)} aria-hidden="true">
      {rule.map(({ label, polygon }) => {
        const points = polygon.map(([x, y]) => `${frame.x(x)},${frame.y(y)}`).join(" ");
        return <polygon key={points} points={points} fill={names.mark(label).colour} />;
      })}
    </svg>
  );
});
