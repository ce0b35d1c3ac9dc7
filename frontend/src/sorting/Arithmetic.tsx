import { Fragment } from "react";
import type { Gap, Side } from "../api/types";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import { total } from "../tree/paths";
import styles from "./Arithmetic.module.css";
import { useTexts } from "./texts";

type Props = { criterion: "gini" | "entropy"; node: Side; outcome: Gap };

const MOST_TERMS = 4;
const DECIMALS = 3;

/** Gini or entropy, spelt out on the cards at hand. Every result is the server's. */
export function Arithmetic({
  criterion,
  node,
  outcome,
}: Omit<Props, "outcome"> & { outcome?: Gap }) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  // It keeps its room while the server works out a new draft.
  if (!outcome) return <section className={styles.arithmetic} />;

  const figure = (value: number) => format.rounded(value, DECIMALS);
  const result = (value: number) => (
    <b>
      {Number(value.toFixed(DECIMALS)) === Number(value.toFixed(9)) ? " = " : " ≈ "}
      {figure(value)}
      {criterion === "entropy" && `\u00a0${t("bits")}`}
    </b>
  );

  function impurity({ counts, impurity }: Side) {
    const terms = Object.entries(counts).filter(([, count]) => count > 0);
    if (terms.length === 0) return names.cards(0);
    return (
      <>
        {criterion === "gini" && "1"}
        {terms.slice(0, MOST_TERMS).map(([label, count]) => {
          const share = <Share of={count} in={total(counts)} colour={names.mark(label).soft} />;
          return criterion === "gini" ? (
            <Fragment key={label}> − ({share})²</Fragment>
          ) : (
            <Fragment key={label}>
              {" "}
              − {share} · log₂{share}
            </Fragment>
          );
        })}
        {terms.length > MOST_TERMS && " − …"}
        {result(impurity)}
      </>
    );
  }

  const weighted = (side: Side) => (
    <>
      <Share of={total(side.counts)} in={total(node.counts)} /> · {figure(side.impurity)}
    </>
  );

  return (
    <section className={styles.arithmetic} aria-label={t(criterion)}>
      <dl>
        <dt>
          {t(criterion)} {t("before")}
        </dt>
        <dd>{impurity(node)}</dd>
        <dt>{t("yesSide")}</dt>
        <dd>{impurity(outcome.yes)}</dd>
        <dt>{t("noSide")}</dt>
        <dd>{impurity(outcome.no)}</dd>
        <dt>
          {t(criterion)} {t("after")}
        </dt>
        <dd>
          {weighted(outcome.yes)} + {weighted(outcome.no)}
          {result(outcome.impurity)}
        </dd>
        <dt>{t("gain")}</dt>
        <dd>
          {figure(node.impurity)} − {figure(outcome.impurity)}
          {result(outcome.gain)}
        </dd>
      </dl>
      {names.labels.length === 2 ? (
        <ImpurityCurve criterion={criterion} node={node} outcome={outcome} />
      ) : (
        <p>{t(`${criterion}_about`)}</p>
      )}
    </section>
  );
}

function Share(props: { of: number; in: number; colour?: string }) {
  return (
    <span className={styles.share} style={{ background: props.colour }}>
      <span>{props.of}</span>
      <span className="unseen">/</span>
      <span>{props.in}</span>
    </span>
  );
}

/** For two labels, on a unit square. Gini's is exact, and entropy's within 0.002 bits. */
const OUTLINES = {
  gini: { top: 0.5, d: "M0 0Q.5 2 1 0" },
  entropy: { top: 1, d: "M0 0C.028 .298 .208 1 .5 1S.972 .298 1 0" },
};
const [LEFT, FLOOR, WIDTH, HEIGHT] = [34, 104, 150, 84];

function ImpurityCurve({ criterion, node, outcome }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const { top, d } = OUTLINES[criterion];
  const label = names.labels[1]?.value ?? "";
  const piles = [
    { name: t("before"), side: node, dy: -8 },
    { name: t("yes"), side: outcome.yes, dy: 4 },
    { name: t("no"), side: outcome.no, dy: 4 },
  ].filter(({ side }) => total(side.counts) > 0);
  return (
    <figure>
      <svg viewBox="0 0 210 120" role="img">
        <title>{t(`${criterion}_about`)}</title>
        <path className={styles.axes} d={`M${LEFT} ${FLOOR - HEIGHT}V${FLOOR}h${WIDTH}`} />
        <path d={d} transform={`translate(${LEFT} ${FLOOR}) scale(${WIDTH} ${-HEIGHT})`} />
        {[0, top].map((value) => (
          <text key={value} x={LEFT - 7} y={FLOOR + 4 - (HEIGHT * value) / top} textAnchor="end">
            {format.number(value)}
          </text>
        ))}
        {[0, 0.5, 1].map((share) => (
          <text key={share} x={LEFT + WIDTH * share} y={FLOOR + 15} textAnchor="middle">
            {format.percent(share)}
          </text>
        ))}
        {piles.map(({ name, side, dy }) => {
          const share = (side.counts[label] ?? 0) / total(side.counts);
          const [x, y] = [LEFT + WIDTH * share, FLOOR - (HEIGHT * side.impurity) / top];
          const inwards = share < 0.5 ? 1 : -1;
          return (
            <g key={name} transform={`translate(${x} ${y})`} data-before={dy < 0 || undefined}>
              <circle r="4.5" />
              {dy < 0 ? (
                <text y={dy} textAnchor="middle">
                  {name}
                </text>
              ) : (
                <text
                  x={8 * inwards}
                  y={y < 40 ? 14 : -2}
                  textAnchor={share < 0.5 ? "start" : "end"}
                >
                  {name}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <figcaption>{t("shareOf", { label: names.label(label) })}</figcaption>
    </figure>
  );
}
