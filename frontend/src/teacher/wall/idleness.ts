/** Who is stuck: a group that could work, has mistakes left, and has changed nothing for a while. */
import type { Group } from "../lesson/context";

const MINUTE = 60_000;
const STUCK_AFTER = 4 * MINUTE;
/** A board that has rested for longer was left in an earlier sitting. */
const SITTING = 30 * MINUTE;

/** For each group that can work: since when. */
export type Clocks = ReadonlyMap<string, number>;

/**
 * A group's clock starts when it arrives, or the pause or the vote ends. `before` is null while a
 * page has only just opened, which knows of neither and goes by the group's last change.
 */
export function wind(before: Clocks | null, atWork: readonly Group[], now: number): Clocks {
  function start({ board, changed }: Group): number {
    const isRecent = board.revision > 0 && now - Date.parse(changed) < SITTING;
    return before === null && isRecent ? Date.parse(changed) : now;
  }
  return new Map(atWork.map((group) => [group.id, before?.get(group.id) ?? start(group)]));
}

/** Zero for a group that is not stuck. */
export function minutesStuck(group: Group, clocks: Clocks, now: number): number {
  const isDone = group.board.errors === 0 || (group.handed_in && !group.changed_since);
  const idle = now - Math.max(clocks.get(group.id) ?? now, Date.parse(group.changed));
  return !isDone && idle >= STUCK_AFTER ? Math.floor(idle / MINUTE) : 0;
}
