import { type Api, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useFetched } from "../api/useFetched";

export type EarlierRound = Schemas["RoundResults"];

/** A table has room for no more. */
const MOST_ROUNDS = 3;

type Lesson = Pick<Schemas["LessonState"], "id" | "round" | "training_version">;

/** The last few rounds in which test cards were turned, the latest first. */
export function useEarlierRounds(api: Api, { id, round, training_version }: Lesson) {
  const length = Math.min(round.number - 1, MOST_ROUNDS);
  // Only a change of labels can move their scores.
  const { latest = [] } = useFetched(length ? `${round.number} ${training_version}` : null, () =>
    Promise.all(
      Array.from({ length }, (_, back) => {
        const params = { path: { id, number: round.number - 1 - back } };
        return unwrap(api.GET("/api/v1/lessons/{id}/rounds/{number}/", { params }));
      }),
    ),
  );
  return (latest as EarlierRound[]).filter(({ leaderboard }) => leaderboard.scored_cards > 0);
}
