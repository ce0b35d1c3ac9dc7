import type { Schemas } from "../api/types";

export type Leaderboard = Schemas["Leaderboard"];
export type Sample = Schemas["SampleInfo"];

/** What the dashboard hands to the controls that it mounts. `change` shows its own refusal. */
export type Steering = {
  lesson: Schemas["LessonInfo"];
  change: (patch: Schemas["LessonChange"]) => Promise<unknown>;
};
