import { useQuery } from "@tanstack/react-query";
import { EyeOff } from "lucide-react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { LeaderboardTable } from "../../reveal/LeaderboardTable";
import { classes } from "../../ui/classes";
import { Notice, Panel } from "../../ui/Surface";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { useLesson } from "./context";
import styles from "./Room.module.css";
import { useTexts } from "./texts";

const PANEL = classes(layout.stack, styles.leaderboard);

function PastRound({ number }: { number: number }) {
  const t = useTexts();
  const { id, training_version } = useLesson().lesson;
  const params = { path: { id, number } };
  const query = useQuery({
    // Only a change of labels can move its scores.
    queryKey: ["round", id, number, training_version],
    queryFn: async () =>
      (await unwrap(
        teacherApi.GET("/api/v1/lessons/{id}/rounds/{number}/", { params }),
      )) as Schemas["RoundResults"],
  });
  return (
    <Panel className={PANEL} aria-label={t("round", { number })}>
      <h2>{t("round", { number })}</h2>
      <Loaded query={query}>
        {({ leaderboard, samples }) => (
          <LeaderboardTable leaderboard={leaderboard} samples={samples} />
        )}
      </Loaded>
    </Panel>
  );
}

/** This round's leaderboard, and below it those of the rounds before. */
export function Scores() {
  const t = useTexts();
  const { leaderboard, samples, round, rules } = useLesson().lesson;
  const isSealed = round.turned < round.test_cards && (round.revealed || !rules.live_scores);
  const past = Array.from({ length: round.number - 1 }, (_, back) => round.number - 1 - back);
  return (
    <div className={layout.stack}>
      <Panel className={PANEL}>
        {past.length > 0 && <h2>{t("round", { number: round.number })}</h2>}
        {isSealed && (
          <Notice tone="test" icon={EyeOff}>
            {t("scoresSealed")}
          </Notice>
        )}
        <LeaderboardTable leaderboard={leaderboard} samples={samples} />
      </Panel>
      {past.map((number) => (
        <PastRound key={number} number={number} />
      ))}
    </div>
  );
}
