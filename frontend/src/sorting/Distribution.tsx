import { memo, type ReactNode, useId, useMemo } from "react";
import type { Card } from "../api/types";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import styles from "./Distribution.module.css";
import { Dots, MOST_DOTS } from "./Dots";
import type { StageProps } from "./props";
import { type Bin, binsOf, type NumberLine, stackDots, type Valued } from "./spread";
import { useTexts } from "./texts";

const AXIS_HEIGHT = 22;
const HEADROOM = 18;

type Props = StageProps & {
  sorted: readonly Valued[];
  line: NumberLine;
  threshold: number;
  x: number;
};

/** Hundreds of cards as dots, thousands as bars. */
export function Distribution(props: Props) {
  const { sorted, line, room, threshold, x, table, trial, selectedCard, onCard } = props;
  const t = useTexts();
  const names = useNames();
  const { width } = room;
  const floor = room.height - AXIS_HEIGHT;
  const plot = useMemo(
    () => (sorted.length <= MOST_DOTS ? stackDots(sorted, line.scale, floor) : null),
    [sorted, line, floor],
  );
  const bins = useMemo(
    () => (plot ? [] : binsOf(sorted, line, width / 12)),
    [plot, sorted, line, width],
  );
  const features = useMemo(() => [table.feature], [table]);
  const bars = { bins, line, floor };

  const { shown } = trial;
  const title = { feature: names.feature(table.feature) };
  const sideOf = ({ values }: Card) => (Number(values[table.feature]) <= threshold ? "yes" : "no");

  return (
    <div className={styles.plot} style={{ height: room.height }}>
      {plot ? (
        <Dots
          label={t("dotPlot", title)}
          spots={plot.dots}
          size={plot.size}
          height={room.height}
          features={features}
          says={(card) => shown?.[sideOf(card)].label}
          {...{ selectedCard, onCard }}
        />
      ) : (
        <div role="img" aria-label={t("histogram", title)} className={styles.histogram}>
          <Window shift={x - width}>
            <Bars {...bars} says={shown?.yes.label} />
          </Window>
          <Window shift={x}>
            <Bars {...bars} says={shown?.no.label} />
          </Window>
        </div>
      )}
      <Axis {...bars} />
    </div>
  );
}

/** Each side is a still picture behind a moving window, so a drag seldom redraws a bar. */
function Window({ shift, children }: { shift: number; children: ReactNode }) {
  return (
    <div className={styles.window} style={{ transform: `translateX(${shift}px)` }}>
      <div style={{ transform: `translateX(${-shift}px)` }}>{children}</div>
    </div>
  );
}

type BarsProps = { bins: readonly Bin[]; line: NumberLine; floor: number };

const tallest = (bins: readonly Bin[]) => Math.max(...bins.map((bin) => bin.total));

/** A side's majority lies at the bottom in full colour; the wrong cards above it are hatched. */
const Bars = memo(function Bars(props: BarsProps & { says: string | undefined }) {
  const { bins, line, floor, says } = props;
  const names = useNames();
  const hatch = useId();
  const unit = (floor - HEADROOM) / tallest(bins);
  const labels = names.labels.map(({ value }) => value);
  labels.sort((a, b) => Number(b === says) - Number(a === says));

  const tops = bins.map(() => floor);
  const layers = labels.map((label) => {
    const blocks = bins.map(({ from, to, counts }, index) => {
      const height = (counts.get(label) ?? 0) * unit;
      const bottom = tops[index] ?? floor;
      tops[index] = bottom - height;
      const [left, right] = [line.scale(from) + 0.5, line.scale(to) - 0.5];
      return height ? `M${left} ${bottom}H${right}v${-height}H${left}Z` : "";
    });
    return { label, d: blocks.join("") };
  });
  const wrong = says === undefined ? [] : layers.slice(1);
  return (
    <svg className={styles.bars} aria-hidden="true">
      <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse">
        <path d="M0 0H6V6H0Z" fill="white" opacity=".45" />
        <path d="M-1 1L1-1M0 6L6 0M5 7L7 5" stroke="var(--ink)" opacity=".7" />
      </pattern>
      {layers.map(({ label, d }) => (
        <path key={label} d={d} fill={names.mark(label).colour} />
      ))}
      <path d={wrong.map(({ d }) => d).join("")} fill={`url(#${hatch})`} />
    </svg>
  );
});

const Axis = memo(function Axis({ line, floor, bins }: BarsProps) {
  const names = useNames();
  const format = useFormat();
  const { scale, cutsLow, cutsHigh } = line;
  const [left = 0, right = 0] = scale.range();
  const ticks = scale.ticks((right - left) / 70);
  return (
    <svg className={styles.axis} aria-hidden="true">
      <path
        d={`M${left} ${floor}H${right}${ticks.map((at) => `M${scale(at)} ${floor}v5`).join("")}`}
      />
      {ticks.map((at) => (
        <text key={at} x={scale(at)} y={floor + 18} textAnchor="middle">
          {format.number(at)}
        </text>
      ))}
      {cutsLow && (
        <text x={left - 8} y={floor + 3} textAnchor="end">
          …
        </text>
      )}
      {cutsHigh && (
        <text x={right + 8} y={floor + 3}>
          …
        </text>
      )}
      {bins.length > 0 && (
        <>
          <path d={`M${left} ${HEADROOM}H${right}`} strokeDasharray="2 4" />
          <text x={right} y={HEADROOM - 4} textAnchor="end">
            {names.cards(tallest(bins))}
          </text>
        </>
      )}
    </svg>
  );
});
