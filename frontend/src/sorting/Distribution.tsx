import { memo, type ReactNode, useId, useMemo } from "react";
import { type Names, useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import type { Spot } from "./CardCursor";
import { CardPlot } from "./CardPlot";
import styles from "./Distribution.module.css";
import { Dots, MOST_DOTS } from "./Dots";
import type { StageProps } from "./props";
import { type Bin, binsOf, type NumberLine, spotsInBars, stackDots, type Valued } from "./spread";
import { useTexts } from "./texts";

const AXIS_HEIGHT = 22;
const HEADROOM = 18;
const NO_SPOTS: Spot[] = [];

type Props = StageProps & {
  sorted: readonly Valued[];
  line: NumberLine;
  /** How many cards lie left of the divider, and where it stands. */
  yes: number;
  x: number;
};

/** Hundreds of cards as dots, thousands as bars. */
export function Distribution(props: Props) {
  const { sorted, line, room, yes, x, table, trial, slide, selectedCard, onCard } = props;
  const t = useTexts();
  const names = useNames();
  const { width, height } = room;
  const floor = height - AXIS_HEIGHT;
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
  const { says } = trial;

  // Nobody picks a card in the middle of a drag, which could not afford thousands of places.
  const parted = onCard && !plot && !slide.isHeld ? yes : null;
  const inBars = useMemo(() => {
    if (parted === null) return NO_SPOTS;
    const spots = (label: string | undefined) =>
      spotsInBars(bins, stackOrder(names, label), line.scale, heightScale(bins, floor));
    return spots(says.yes).slice(0, parted).concat(spots(says.no).slice(parted));
  }, [parted, bins, names, line, floor, says.yes, says.no]);

  const label = t(plot ? "dotPlot" : "histogram", { feature: names.feature(table.feature) });
  const picture = { label, height, features, selectedCard, onCard };
  return (
    <div className={styles.plot}>
      {plot ? (
        <Dots {...picture} spots={plot.dots} size={plot.size} says={says} yes={yes} />
      ) : (
        <CardPlot {...picture} spots={inBars}>
          <Window shift={x - width}>
            <Bars {...bars} says={says.yes} />
          </Window>
          <Window shift={x}>
            <Bars {...bars} says={says.no} />
          </Window>
        </CardPlot>
      )}
      <Axis {...bars} hint={onCard && t("tapABar")} />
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

const tallest = (bins: readonly Bin[]) => Math.max(...bins.map((bin) => bin.cards.length));

/** From a number of cards to the top of their bar. */
function heightScale(bins: readonly Bin[], floor: number) {
  const unit = (floor - HEADROOM) / tallest(bins);
  return (count: number) => floor - count * unit;
}

/** The labels from the bottom of a bar to its top. */
function stackOrder(names: Names, says: string | undefined): string[] {
  return names.labels
    .map(({ value }) => value)
    .sort((a, b) => Number(b === says) - Number(a === says));
}

/** A side's majority lies at the bottom in full colour; the wrong cards above it are hatched. */
const Bars = memo(function Bars(props: BarsProps & { says: string | undefined }) {
  const { bins, line, floor, says } = props;
  const names = useNames();
  const hatch = useId();
  const y = heightScale(bins, floor);
  const stacked = bins.map(() => 0);
  const layers = stackOrder(names, says).map((label) => {
    const blocks = bins.map(({ from, to, counts }, index) => {
      const [below, count] = [stacked[index] ?? 0, counts.get(label) ?? 0];
      stacked[index] = below + count;
      const [left, right] = [line.scale(from) + 0.5, line.scale(to) - 0.5];
      return count ? `M${left} ${y(below)}H${right}V${y(below + count)}H${left}Z` : "";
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

const Axis = memo(function Axis(props: BarsProps & { hint: string | undefined }) {
  const { line, floor, bins, hint } = props;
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
          <text x={left} y={HEADROOM - 4}>
            {hint}
          </text>
          <text x={right} y={HEADROOM - 4} textAnchor="end">
            {names.cards(tallest(bins))}
          </text>
        </>
      )}
    </svg>
  );
});
