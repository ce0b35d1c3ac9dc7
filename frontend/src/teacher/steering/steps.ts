import type { Lesson } from "../lesson/context";

/** The last step that is open now. Those after it wait for the reveal, or for a new round. */
export function lastStep({ script: { steps }, round }: Lesson): number {
  const isOver = round.revealed && round.turned === round.test_cards;
  const open = steps.filter((step) => step.round <= round.number && (isOver || !step.after_reveal));
  return open.length - 1;
}

/** The step that the next round begins with, if the lesson has one. */
export function nextRoundsStep({ script: { steps }, round }: Lesson) {
  return steps.find((step) => step.round === round.number + 1);
}
