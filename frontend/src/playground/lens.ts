import type { Schemas } from "../api/types";

/** How the computer's tree is grown, and what is laid over the plane. */
export type Lens = Required<Schemas["Lens"]>;

export const MAX_DEPTH = 8;

export const FIRST_LENS: Lens = {
  depth: 1,
  criterion: "gini",
  test: false,
  rule: false,
  flipped: false,
};

/** Whether the server will show the class a lesson's hidden rule. */
export function isRuleOpen({ script, round }: Pick<Schemas["LessonState"], "script" | "round">) {
  return script.generator !== null && round.revealed && round.turned === round.test_cards;
}
