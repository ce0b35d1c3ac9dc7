import { Check, X } from "lucide-react";
import { unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useFetched } from "../api/useFetched";
import { useFormat } from "../i18n/format";
import { LeaderboardTable } from "../reveal/LeaderboardTable";
import { isRanked, keyOf, linesOf } from "../reveal/lines";
import { TurningCard } from "../reveal/TurningCard";
import { useLineName } from "../reveal/useLineName";
import { WalkingTree } from "../reveal/WalkingTree";
import { useWalk } from "../reveal/walk";
import { SHALLOW } from "../tree/fitting";
import { depthOf } from "../tree/paths";
import { Loading } from "../ui/States";
import { Badge } from "../ui/Surface";
import { CardStand } from "./CardStand";
import { Legend } from "./Paged";
import { paginate } from "./pages";
import type { Room } from "./room";
import styles from "./screens.module.css";
import { Tile, Tiles, WALL_SCALE } from "./Tiles";
import { useTexts } from "./texts";

/** Further down, a tile's own score has to do. */
const LEADERS = 10;
const WALKS_AT_ONCE = 6;
/** Deep trees need the wall's whole height. */
const CLOSE_UPS_AT_ONCE = 2;
/** A close-up's largest scale for each px of the wall's em. It folds below about 0.8 em. */
const CLOSE_UP_SCALE = 0.11;

/** The card that was just turned walks down every tree, and then the leaderboard moves. */
export function Reveal({ api, view }: Room) {
  const { id, revision } = view.lesson;
  const { latest } = useFetched(`${revision}`, () =>
    unwrap(api.GET("/api/v1/lessons/{id}/turn/", { params: { path: { id } } })),
  );
  return latest ? <Walks view={view} turn={latest as Schemas["Turn"]} /> : <Loading />;
}

function Walks({ view, turn }: Pick<Room, "view"> & { turn: Schemas["Turn"] }) {
  const t = useTexts();
  const format = useFormat();
  const { turned, card, runs, before, after } = turn;
  const { steps, isJudged, isCounted } = useWalk(turned, view.lesson.rules.max_depth);
  const leaderboard = isCounted ? after : before;
  const lines = linesOf(leaderboard).filter(isRanked);
  const nameOf = useLineName(lines, view.samples);
  const tiles = runs.flatMap((run) => {
    const line = lines.find(({ key }) => key === keyOf(run));
    return line ? { run, line, isDeep: depthOf(run.tree) > SHALLOW } : [];
  });
  // Of many or deep trees, each card walks down the next few. The others show only their verdict.
  const shallow = tiles.filter(({ isDeep }) => !isDeep);
  const deep = tiles.filter(({ isDeep }) => isDeep);
  const pages = [
    ...paginate(shallow, WALKS_AT_ONCE),
    ...paginate(deep, CLOSE_UPS_AT_ONCE, CLOSE_UPS_AT_ONCE),
  ].filter(({ length }) => length);
  const page = pages[Math.max(0, turned - 1) % pages.length] ?? [];
  const total = after.test_cards;
  return (
    <div className={styles.reveal}>
      <div className={styles.pile}>
        <h2 aria-live="polite">
          {turned ? t("cardOf", { number: turned, total }) : t("testCards", { count: total })}
        </h2>
        <CardStand>
          <TurningCard card={card} hideLabel={!isJudged} />
        </CardStand>
        <Legend className={styles.legend} />
      </div>
      <Tiles items={page} needs={[8.5, page[0]?.isDeep ? 20 : 7]} most={1}>
        {({ run, line, isDeep }, isRoomy, em) => {
          const { name, sample } = nameOf(line);
          const right = isJudged ? run.right : null;
          // Counts would halve the size of the questions.
          const isCloseUp = isDeep || isRoomy;
          return (
            <Tile
              key={line.key}
              title={
                <>
                  {name} <small>{sample}</small>
                </>
              }
              note={<Badge tone="test">{format.number(line.test_correct ?? 0)}</Badge>}
              tone={right === null ? undefined : right ? "right" : "wrong"}
            >
              <WalkingTree
                tree={run.tree}
                label={name}
                size={isCloseUp ? "closeUp" : "thumbnail"}
                most={isCloseUp ? CLOSE_UP_SCALE * em : WALL_SCALE}
                hideLegend
                card={card}
                to={run.path ?? null}
                at={steps === null ? null : (run.path?.slice(0, steps) ?? null)}
                right={right}
              />
            </Tile>
          );
        }}
      </Tiles>
      <div className={styles.leaders}>
        <LeaderboardTable
          brief
          oneLine
          leaderboard={leaderboard}
          samples={view.samples}
          pick={() => lines.slice(0, LEADERS)}
        />
        {lines.length > LEADERS && <p>{t("moreLines", { count: lines.length - LEADERS })}</p>}
      </div>
      {pages.length > 1 && (
        <ul className={styles.verdicts}>
          {tiles.map(({ run: { right }, line }) => {
            const Verdict = right ? Check : X;
            const isKnown = isJudged && right != null;
            return (
              <li key={line.key} data-right={isKnown ? right : undefined}>
                <span>{nameOf(line).name}</span>
                {isKnown && <Verdict role="img" aria-label={t(right ? "right" : "isWrong")} />}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
