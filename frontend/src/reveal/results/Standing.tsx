import { Clock } from "lucide-react";
import { useState } from "react";
import { usePupil } from "../../board/pupil";
import { useFormat } from "../../i18n/format";
import { classes } from "../../ui/classes";
import { Badge, Notice, Panel } from "../../ui/Surface";
import { useEarlierRounds } from "../earlierRounds";
import { LeaderboardTable } from "../LeaderboardTable";
import { linesOf, sampleGap } from "../lines";
import { TurningCard } from "../TurningCard";
import type { Leaderboard } from "../types";
import { NarrowGap } from "../Verdicts";
import { WalkingTree } from "../WalkingTree";
import { useWalk } from "../walk";
import { useResults, useWalks } from "./queries";
import styles from "./results.module.css";
import { useTexts } from "./texts";

/** The leaderboard, and while cards are turned one by one, each on its way down the own tree. */
export function Standing() {
  const t = useTexts();
  const { api, view } = usePupil();
  const { lesson, group, leaderboard, submission, samples } = view;
  const earlier = useEarlierRounds(api, lesson);
  const { turned, test_cards: total } = lesson.round;
  const isPolled = lesson.poll_card !== null;
  const walk = useWalk(isPolled ? null : turned, lesson.rules.max_depth);

  // The scores wait until the card has arrived, as they do on the wall.
  const [shown, setShown] = useState(leaderboard);
  const isOneOn = turned === (shown?.scored_cards ?? 0) + 1;
  if (shown !== leaderboard && (walk.isCounted || !isOneOn)) setShown(leaderboard);
  if (!shown) return null;

  return (
    <div className={styles.column}>
      {shown.scored_cards < total ? <Arriving walk={walk} /> : <Summary leaderboard={shown} />}
      {submission?.late && submission.test_correct !== null && turned > 0 && (
        <Notice icon={Clock}>
          {t("lateTry", { right: submission.test_correct, total: submission.scored_cards })}
        </Notice>
      )}
      <LeaderboardTable
        leaderboard={shown}
        samples={samples}
        earlier={earlier}
        ownGroup={group.id}
      />
      {shown.scored_cards === total && <NarrowGap leaderboard={shown} className={styles.hint} />}
    </div>
  );
}

function Arriving({ walk }: { walk: ReturnType<typeof useWalk> }) {
  const t = useTexts();
  const { turned, test_cards: total } = usePupil().view.lesson.round;
  const tree = useResults().latest?.own.tree;
  const last = useWalks({ page_size: 1 }).latest?.results.find(({ number }) => number === turned);
  return (
    <Panel className={styles.arriving}>
      <h2>{turned ? t("cardOf", { number: turned, total }) : t("soon")}</h2>
      <div className={styles.turning}>
        <TurningCard card={last?.card ?? null} hideLabel={!walk.isJudged} />
      </div>
      {tree && (
        <WalkingTree
          tree={tree}
          size="projector"
          most={1.2}
          label={t("ownTree")}
          card={last?.card ?? null}
          to={last?.verdict.path ?? null}
          at={last && walk.steps !== null ? last.verdict.path.slice(0, walk.steps) : null}
          right={last && walk.isJudged ? last.verdict.label === last.card.label : null}
        />
      )}
    </Panel>
  );
}

function Summary({ leaderboard }: { leaderboard: Leaderboard }) {
  const t = useTexts();
  const format = useFormat();
  const { group, samples } = usePupil().view;
  const all = linesOf(leaderboard);
  const lines = all.filter((line) => line.sample_id === group.sample.id);
  const own = lines.find((line) => line.group_id === group.id);
  const computer = lines.find((line) => line.kind === "computer");
  const total = leaderboard.scored_cards;
  if (!own) return null;
  const right = computer?.test_correct ?? 0;
  const best = sampleGap(all)?.best;
  // To equal a computer that its sample has misled is no news; what other cards taught it is.
  const verdict =
    best && best.test_correct !== right && own.versus !== "ahead"
      ? t("otherSample", {
          own: right,
          sample: format.text(samples.find(({ id }) => id === best.sample_id)?.title),
          right: best.test_correct ?? 0,
        })
      : own.versus && t(own.versus, { right });
  return (
    <Panel className={classes(styles.summary, own.versus === "ahead" && styles.proud)}>
      <h2>{total ? t("scored", { right: own.test_correct ?? 0, total }) : t("noTestCards")}</h2>
      <p>
        {own.place && (
          <Badge tone="test">
            {t(own.isShared ? "sharedPlace" : "place", { place: own.place })}
          </Badge>
        )}
        <Badge tone="training">
          {t("trained", { right: own.train_correct, total: own.train_cards })}
        </Badge>
        {verdict && <b>{verdict}</b>}
      </p>
      {total > 0 && (
        <small>{t("estimate", { share: format.percent((own.test_correct ?? 0) / total) })}</small>
      )}
    </Panel>
  );
}
