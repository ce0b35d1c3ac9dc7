import { useElapsed } from "./useElapsed";

const FLIP_MS = 1400;
const STEP_MS = 800;
/** Deep trees are walked faster, so that no card keeps the class waiting. */
const LONGEST_WALK_MS = 4800;
const VERDICT_MS = 900;

/**
 * Where a turned card is: it flips, goes down `depth` questions, is judged, and is counted.
 * With null it waits.
 */
export function useWalk(turned: number | null, depth: number) {
  const pace = Math.min(STEP_MS, LONGEST_WALK_MS / (depth + 1));
  const judged = FLIP_MS + (depth + 1) * pace;
  const elapsed = useElapsed(turned ?? -1, turned === null ? 0 : judged + VERDICT_MS, 200);
  return {
    /** How many questions it has answered; null while it is being turned. */
    steps: elapsed < FLIP_MS ? null : Math.floor((elapsed - FLIP_MS) / pace),
    isJudged: elapsed >= judged,
    isCounted: elapsed >= judged + VERDICT_MS,
  };
}
