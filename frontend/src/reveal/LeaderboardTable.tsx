import { Bot, Lock, Star } from "lucide-react";
import { GameLeaderboard } from "../games/GameLeaderboard";
import { useFormat } from "../i18n/format";
import { classes } from "../ui/classes";
import type { EarlierRound } from "./earlierRounds";
import styles from "./LeaderboardTable.module.css";
import { type Line, lineIn, linesOf } from "./lines";
import { useTexts } from "./texts";
import type { Leaderboard, Sample } from "./types";
import { useGlide } from "./useGlide";
import { useLineName } from "./useLineName";

/** From so many cards on, a share says more than a count. */
const MANY_CARDS = 500;

type Props = {
  leaderboard: Leaderboard;
  samples?: readonly Sample[];
  /** Each gets a column for its test scores. */
  earlier?: readonly EarlierRound[];
  /** Which lines to show, where not all fit. */
  pick?: (lines: Line[]) => Line[];
  ownGroup?: string;
  /** Place, name and test cards only. */
  brief?: boolean;
  /** Every line has the same height, and a long name is cut. */
  oneLine?: boolean;
};

/** Measured in em, so it serves a phone and a wall alike. */
export function LeaderboardTable(props: Props) {
  const { leaderboard, samples, earlier = [], pick, ownGroup, brief, oneLine } = props;
  const t = useTexts();
  const format = useFormat();
  const all = linesOf(leaderboard, ownGroup);
  const lines = pick ? pick(all) : all;
  const nameOf = useLineName(all, samples);
  const body = useGlide<HTMLTableSectionElement>(lines.map((line) => line.key).join());
  const total = leaderboard.scored_cards;
  if (typeof leaderboard.known_cards === "number") {
    return <GameLeaderboard leaderboard={leaderboard} lines={lines} ownGroup={ownGroup} />;
  }

  function score(right: number, cards: number) {
    if (cards >= MANY_CARDS && !brief) {
      return (
        <>
          <b>{format.finePercent(right / cards)}</b> <small>{format.number(right)}</small>
        </>
      );
    }
    return (
      <>
        <b>{format.number(right)}</b>
        {!brief && <small> {t("of", { total: cards })}</small>}
      </>
    );
  }

  function row(line: Line) {
    const { name, sample } = nameOf(line);
    const remark = [sample, line.outside && t("outside")].filter(Boolean).join(", ");
    return (
      <tr
        key={line.key}
        className={classes(styles[line.kind], line.group_id === ownGroup && styles.own)}
        aria-current={line.group_id === ownGroup || undefined}
      >
        <td>
          {line.place && (
            <span className={styles.place} data-place={line.place}>
              {line.place}
              {line.isShared && <span className="unseen"> ({t("sharedPlace")})</span>}
            </span>
          )}
        </td>
        <th scope="row">
          <span className={styles.who}>
            {line.kind === "computer" && <Bot aria-hidden />}
            <span className={styles.name}>
              {name} {remark && <small>{remark}</small>}
            </span>
            {line.versus === "ahead" && (
              <span className={styles.ahead}>
                <Star aria-hidden />
                <span className={brief || oneLine ? "unseen" : undefined}>{t("ahead")}</span>
              </span>
            )}
          </span>
        </th>
        <td className={styles.test}>
          {line.test_correct === null ? (
            <Lock role="img" aria-label={t("sealed")} />
          ) : total ? (
            score(line.test_correct, total)
          ) : (
            "–"
          )}
        </td>
        {earlier.map((round) => {
          const right = lineIn(round, line, samples)?.test_correct ?? null;
          return (
            <td key={round.number} className={styles.earlier}>
              {right === null ? "–" : score(right, round.leaderboard.scored_cards)}
            </td>
          );
        })}
        {!brief && (
          <>
            <td className={styles.training}>{score(line.train_correct, line.train_cards)}</td>
            <td>{format.number(line.questions)}</td>
          </>
        )}
      </tr>
    );
  }

  return (
    <table
      className={classes(styles.table, oneLine && styles.oneLine)}
      aria-label={t("leaderboard")}
    >
      <thead>
        <tr>
          <th scope="col">{t("place")}</th>
          <th scope="col">{t("tree")}</th>
          <th scope="col">{brief && total ? t("of", { total }) : t("test")}</th>
          {earlier.map(({ number }) => (
            <th key={number} scope="col" className={styles.earlier}>
              {t("round", { number })}
            </th>
          ))}
          {!brief && (
            <>
              <th scope="col">{t("training")}</th>
              <th scope="col">{t("questions")}</th>
            </>
          )}
        </tr>
      </thead>
      <tbody ref={body}>{lines.map(row)}</tbody>
    </table>
  );
}
