import { createContext, useContext } from "react";
import type { Schemas } from "../../api/types";
import type { Status } from "../../sync/connection";

export type Lesson = Schemas["LessonInfo"];
export type LessonChange = Schemas["LessonChange"];
export type Group = Lesson["groups"][number];

export type LessonInHand = {
  lesson: Lesson;
  /** In all samples together. */
  trainingCards: number;
  status: Status;
  /** The ids of the pupils whose tablets are connected. */
  online: ReadonlySet<string>;
  /** A refusal shows as a toast. Resolves to whether the change was made. */
  change: (change: LessonChange) => Promise<boolean>;
};

export const LessonContext = createContext<LessonInHand | null>(null);

export function useLesson(): LessonInHand {
  return useContext(LessonContext) as LessonInHand;
}
