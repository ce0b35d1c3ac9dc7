import words from "../../../fixtures/answers.json";
import type { Answer } from "../api/types";

const ANSWERS = ["yes", "no"] as const;

/** Each category's yes or no, as on printouts. Empty unless all have one, and no two the same. */
export function answersOf(categories: readonly string[]): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  for (const answer of ANSWERS) {
    const category = categories.find((each) => words[answer].includes(each.toLowerCase()));
    if (category) answers.set(category, answer);
  }
  return categories.every((each) => answers.has(each)) ? answers : new Map();
}
