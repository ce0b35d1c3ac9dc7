import type { Question } from "../api/types";
import { answerOf } from "../tree/paths";

/** A pupil's questions alone; the server adds the counts and the labels. */
export type Sketch = { [field: string]: unknown; yes?: Sketch; no?: Sketch };

function changeAt(sketch: Sketch, path: string, change: (node: Sketch) => Sketch): Sketch {
  if (!path) return change(sketch);
  const side = answerOf(path.charAt(0));
  return { ...sketch, [side]: changeAt(sketch[side] ?? {}, path.slice(1), change) };
}

/** As on a board, a new question at an inner node keeps what hangs below. */
export function cutAt(sketch: Sketch, path: string, question: Omit<Question, "values">): Sketch {
  const { feature, threshold } = question;
  return changeAt(sketch, path, ({ yes = {}, no = {} }) => ({ feature, threshold, yes, no }));
}

export function mergeAt(sketch: Sketch, path: string): Sketch {
  return changeAt(sketch, path, () => ({}));
}
