import { useEarlierRounds } from "../reveal/earlierRounds";
import { LeaderboardTable } from "../reveal/LeaderboardTable";
import { linesOf } from "../reveal/lines";
import { NarrowGap, WhoBeatTheComputer } from "../reveal/Verdicts";
import { useSize } from "../ui/useSize";
import type { Room } from "./room";
import styles from "./screens.module.css";
import { useTexts } from "./texts";

/** A table's measures, in em. */
const USUAL = { line: 2.1, head: 1.5, width: 28 };
const WITH_SAMPLES = { ...USUAL, width: 37 };
const OF_A_GAME = { line: 2.6, head: 2.2, width: 36 };
const ROUND_WIDTH = 5;
/** One list is easier to read than two, unless they make the text this much larger. */
const WORTH_A_COLUMN = 1.3;

/** The leaderboard, in as many columns as make its text largest. */
export function Ranking({ api, view }: Room) {
  const t = useTexts();
  const room = useSize();
  const { lesson } = view;
  const rounds = useEarlierRounds(api, lesson);
  // Until a new round has scores of its own, those of the last say more than a column of locks.
  const last = view.leaderboard.scored_cards || lesson.round.revealed ? undefined : rounds[0];
  const { leaderboard, samples } = last ?? view;
  const earlier = rounds.filter((round) => round !== last);
  const { scored_cards: count, test_cards: total } = leaderboard;
  const lines = linesOf(leaderboard);
  const { game } = lesson.script;
  const { line, head, ...least } = game ? OF_A_GAME : samples.length > 1 ? WITH_SAMPLES : USUAL;
  const width = least.width + ROUND_WIDTH * earlier.length;

  const sizeWith = (columns: number) =>
    Math.min(
      room.width / columns / width,
      room.height / (head + line * Math.max(6, Math.ceil(lines.length / columns))),
    );
  const columns = [2, 3, 4].reduce(
    (best, more) => (sizeWith(more) > WORTH_A_COLUMN * sizeWith(best) ? more : best),
    1,
  );
  const rows = Math.ceil(lines.length / columns);
  const starts = Array.from({ length: columns }, (_, column) => column * rows);

  function title() {
    if (last) return t("earlierRound", { number: last.number });
    if (game === "guessing") return t("grownOrPlanned");
    if (!total) return t("leaderboard");
    if (!count) return t("sealed");
    if (!lesson.round.revealed) return t("liveScores");
    if (count < total) return t("soFar", { count, total });
    if (game) return t("leaderboard");
    return <WhoBeatTheComputer leaderboard={leaderboard} />;
  }

  return (
    <div className={styles.titled}>
      <div className={styles.title}>
        <h2>{title()}</h2>
      </div>
      <div ref={room.ref} className={styles.columns} style={{ fontSize: sizeWith(columns) }}>
        {starts.map((start, column) => (
          <div key={column} style={{ flexBasis: `${width + 4}em` }}>
            <LeaderboardTable
              oneLine
              leaderboard={leaderboard}
              samples={samples}
              earlier={earlier}
              pick={(all) => all.slice(start, start + rows)}
            />
          </div>
        ))}
      </div>
      {count === total && <NarrowGap leaderboard={leaderboard} className={styles.honest} />}
    </div>
  );
}
