import { scaleLinear } from "d3-scale";
import type { MouseEvent } from "react";
import { useFormat } from "../i18n/format";
import { classes } from "../ui/classes";
import { useSize } from "../ui/useSize";
import styles from "./DepthChart.module.css";
import { useTexts } from "./texts";

export type DepthPoint = { depth: number; train_accuracy: number; test_accuracy: number };

type Props = {
  /** The computer's results, by rising depth. */
  scores: readonly DepthPoint[];
  /** The depth that is marked, and whose figures the legend gives. */
  depth?: number;
  /** A tap picks a depth. Offer a control for the keyboard beside the chart. */
  onDepth?: (depth: number) => void;
  hideTest?: boolean;
  /** A tree to set beside the computer's. */
  own?: DepthPoint;
};

const ACCURACY = { training: "train_accuracy", test: "test_accuracy" } as const;
type Series = keyof typeof ACCURACY;

/** A circle for training and a diamond for the test, so that colour alone carries nothing. */
function marker(series: Series, x: number, y: number, r: number): string {
  return series === "training"
    ? `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`
    : `M${x} ${y - 1.3 * r}L${x + 1.3 * r} ${y}L${x} ${y + 1.3 * r}L${x - 1.3 * r} ${y}Z`;
}

function Key({ series, isOwn }: { series: Series; isOwn?: boolean }) {
  return (
    <svg viewBox="-8 -8 16 16" aria-hidden="true" className={styles[series]}>
      <path d={marker(series, 0, 0, 5)} className={isOwn ? styles.own : styles.point} />
    </svg>
  );
}

/** Training and test accuracy against depth. It fills its parent, and grows with the font. */
export function DepthChart({ scores, depth, onDepth, hideTest, own }: Props) {
  const t = useTexts();
  const format = useFormat();
  const frame = useSize();
  const em = frame.element ? Number.parseFloat(getComputedStyle(frame.element).fontSize) : 14;
  const shown: Series[] = hideTest ? ["training"] : ["training", "test"];
  const all = own ? [...scores, own] : scores;
  const depths = all.map((score) => score.depth);
  const [first, last] = [Math.min(...depths), Math.max(...depths)];
  const lowest = Math.min(0.5, ...all.flatMap((score) => shown.map((s) => score[ACCURACY[s]])));
  const [top, bottom] = [0.9 * em, frame.height - 2 * em];
  const x = scaleLinear([first - 0.4, last + 0.4], [3.6 * em, frame.width]);
  const y = scaleLinear([Math.floor(lowest * 10) / 10, 1], [bottom, top]);
  const marked = scores.find((score) => score.depth === depth);
  const peak = scores.reduce<DepthPoint | undefined>(
    (best, score) => (best && best.test_accuracy >= score.test_accuracy ? best : score),
    undefined,
  );

  const falls = scores.some(
    (score) => peak && score.depth > peak.depth && score.test_accuracy < peak.test_accuracy,
  );

  function pick({ clientX, currentTarget }: MouseEvent) {
    const at = Math.round(x.invert(clientX - currentTarget.getBoundingClientRect().left));
    if (scores.some((score) => score.depth === at)) onDepth?.(at);
  }

  function draw(series: Series) {
    const place = (score: DepthPoint) => [x(score.depth), y(score[ACCURACY[series]])] as const;
    return (
      <g key={series} className={styles[series]}>
        <path d={`M${scores.map(place).join("L")}`} className={styles.line} />
        {scores.map((score) => (
          <path
            key={score.depth}
            d={marker(series, ...place(score), (score === marked ? 0.42 : 0.26) * em)}
            className={styles.point}
          />
        ))}
        {own && <path d={marker(series, ...place(own), 0.45 * em)} className={styles.own} />}
      </g>
    );
  }

  return (
    <figure className={styles.chart} aria-label={t("title")}>
      <figcaption className={styles.legend}>
        <strong>{t("title")}</strong>
        <p>
          {shown.map((series) => (
            <span key={series}>
              <Key series={series} />
              {t(series)} {marked && <b>{format.percent(marked[ACCURACY[series]])}</b>}
            </span>
          ))}
          {own && (
            <span>
              {shown.map((series) => (
                <Key key={series} series={series} isOwn />
              ))}
              {t("own")}
            </span>
          )}
        </p>
      </figcaption>
      <div ref={frame.ref} className={classes(styles.plot, onDepth && styles.pickable)}>
        {frame.width > 0 && peak && (
          <svg width={frame.width} height={frame.height} aria-hidden="true" onClick={pick}>
            {marked && (
              <rect
                className={styles.band}
                x={x(marked.depth - 0.4)}
                width={x(0.8) - x(0)}
                height={frame.height}
                rx={em / 2}
              />
            )}
            {y.ticks(bottom - top > 7 * em ? 5 : 2).map((tick) => (
              <g key={tick} transform={`translate(0 ${y(tick)})`}>
                <line x1={3.4 * em} x2={frame.width} className={styles.grid} />
                <text x={3 * em} dy="0.35em" textAnchor="end">
                  {format.percent(tick)}
                </text>
              </g>
            ))}
            <g transform={`translate(0 ${frame.height - 0.35 * em})`}>
              <text x={3 * em} textAnchor="end">
                {t("depth")}
              </text>
              {[...new Set(depths)].map((each) => (
                <text key={each} x={x(each)} textAnchor="middle">
                  {each}
                </text>
              ))}
            </g>
            {!hideTest && falls && (
              <g transform={`translate(${x(peak.depth)} ${bottom})`} className={styles.peak}>
                <line y2={y(peak.test_accuracy) - bottom} />
                <text
                  x={(peak.depth > (first + last) / 2 ? -0.4 : 0.4) * em}
                  y={-0.4 * em}
                  textAnchor={peak.depth > (first + last) / 2 ? "end" : "start"}
                >
                  {t("peak")}
                </text>
              </g>
            )}
            {shown.map(draw)}
          </svg>
        )}
      </div>
      <div className="unseen">
        <table>
          <thead>
            <tr>
              {(["depth", ...shown] as const).map((column) => (
                <th key={column}>{t(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {all.map((score) => (
              <tr key={score === own ? "own" : score.depth}>
                <th scope="row">{score === own ? t("own") : score.depth}</th>
                {shown.map((series) => (
                  <td key={series}>{format.percent(score[ACCURACY[series]])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
