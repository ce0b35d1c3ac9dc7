import { Suspense } from "react";
import { useEarlierRounds } from "../reveal/earlierRounds";
import { lazyPart } from "../ui/lazyPart";
import { usePupil } from "./pupil";
import styles from "./screens.module.css";

const Table = lazyPart(async () => (await import("../reveal/LeaderboardTable")).LeaderboardTable);

/** The class's test scores, where the pupils may see them. */
export function Scores() {
  const { api, view } = usePupil();
  const { leaderboard, samples, group, lesson } = view;
  const earlier = useEarlierRounds(api, lesson);
  if (!leaderboard) return null;
  return (
    <Suspense>
      <div className={styles.scores}>
        <Table leaderboard={leaderboard} samples={samples} earlier={earlier} ownGroup={group.id} />
      </div>
    </Suspense>
  );
}
