import type { Lesson } from "../lesson/context";

/** The last step that this round has. Those after it wait for a new round. */
export function lastStep({ script: { steps }, round }: Lesson): number {
  return steps.filter((step) => step.round <= round.number).length - 1;
}

/** The step that the next round begins with, if the lesson has one. */
export function nextRoundsStep({ script: { steps }, round }: Lesson) {
  return steps.find((step) => step.round === round.number + 1);
}
