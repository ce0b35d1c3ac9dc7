import { Suspense } from "react";
import { lazyPart } from "../ui/lazyPart";
import { usePupil } from "./pupil";
import styles from "./screens.module.css";

const Table = lazyPart(async () => (await import("../reveal/LeaderboardTable")).LeaderboardTable);

/** The class's test scores, where the pupils may see them. */
export function Scores() {
  const { leaderboard, samples, group } = usePupil().view;
  if (!leaderboard) return null;
  return (
    <Suspense>
      <div className={styles.scores}>
        <Table leaderboard={leaderboard} samples={samples} ownGroup={group.id} />
      </div>
    </Suspense>
  );
}
