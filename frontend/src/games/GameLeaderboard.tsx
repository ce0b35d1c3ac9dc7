import { Bot, Lock } from "lucide-react";
import type { Schemas } from "../api/types";
import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import shared from "../reveal/LeaderboardTable.module.css";
import type { Line } from "../reveal/lines";
import type { Leaderboard } from "../reveal/types";
import { classes } from "../ui/classes";
import styles from "./GameLeaderboard.module.css";
import { useTexts } from "./texts";

type Props = { leaderboard: Leaderboard; lines: readonly Line[]; ownGroup?: string };

/** Pasta Land's ranks; or for the guessing game, each grown tree beside its planned one. */
export function GameLeaderboard({ leaderboard, lines, ownGroup }: Props) {
  const t = useTexts();
  const format = useFormat();
  const groupName = useGroupName();
  const { known_cards: known, test_cards: tests, entries } = leaderboard;
  const isGuessing = entries.every(({ kind }) => kind === "group");
  const hasVisitors = entries.some(({ game }) => game?.clarity.answers);

  const average = (figures?: Schemas["GameFigures"] | null) =>
    figures?.lengths ? format.rounded(figures.lengths.average) : <small>{t("unfinished")}</small>;
  const right = (count: number | null) =>
    count === null ? <Lock role="img" aria-label={t("sealed")} /> : known ? `${count}` : "–";

  function row({ key, kind, name, game, group_id, place, train_cards }: Line) {
    if (!game) return null;
    const { computer, clarity } = game;
    return (
      <tr
        key={key}
        className={classes(shared[kind], group_id === ownGroup && shared.own)}
        aria-current={group_id === ownGroup || undefined}
      >
        <td>
          {place && (
            <span className={shared.place} data-place={place}>
              {place}
            </span>
          )}
        </td>
        <th scope="row">
          <span className={shared.who}>
            {kind === "computer" && <Bot aria-hidden />}
            <span>{kind === "group" ? groupName({ name }) : t("bestComputer")}</span>
          </span>
        </th>
        {isGuessing && <td>{format.number(train_cards)}</td>}
        {tests > 0 && (
          <td>
            <b>{right(game.test_correct)}</b>
            {Boolean(known) && <small> {t("of", { whole: known ?? 0 })}</small>}
            {game.tested < tests && (
              <small className={styles.remark}>
                {t("testedOf", { part: game.tested, whole: tests })}
              </small>
            )}
          </td>
        )}
        <td>
          <b>{average(game)}</b>
        </td>
        <td>
          {computer && average(computer)}
          {computer && Boolean(known) && (
            <small className={styles.remark}>
              {t("rightCount", { count: computer.test_correct ?? 0 })}
            </small>
          )}
        </td>
        <td>{format.rounded(game.best.average)}</td>
        {hasVisitors && (
          <td>
            {computer && clarity.answers ? format.percent(clarity.agreed / clarity.answers) : ""}
          </td>
        )}
      </tr>
    );
  }

  return (
    <table className={classes(shared.table, styles.table)} aria-label={t("leaderboard")}>
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t("place")}</span>
          </th>
          <th scope="col">{t("tree")}</th>
          {isGuessing && <th scope="col">{t("thingsHead")}</th>}
          {tests > 0 && <th scope="col">{t("knownRight")}</th>}
          <th scope="col">{t(isGuessing ? "grown" : "average")}</th>
          <th scope="col">{t(isGuessing ? "planned" : "ownComputer")}</th>
          <th scope="col">{t("bestHead")}</th>
          {hasVisitors && <th scope="col">{t("clearHead")}</th>}
        </tr>
      </thead>
      <tbody>{lines.map(row)}</tbody>
    </table>
  );
}
