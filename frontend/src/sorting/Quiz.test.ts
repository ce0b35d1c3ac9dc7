import { expect, test } from "vitest";
import type { Side } from "../api/types";
import { verdictOn } from "./Quiz";

const TIED: Side = { counts: { a: 3, b: 3, c: 1 }, label: "b", tie: true, errors: 4, impurity: 0 };

test.each([
  ["a", 4, "sideRight"],
  ["b", 4, "sideRight"],
  ["b", 3, "wrongCount"],
  ["c", 4, "wrongLabel"],
  [null, 4, "pickLabel"],
])("on a tie of a and b, %s with %s wrong is %s", (label, errors, verdict) => {
  expect(verdictOn({ label, errors }, TIED)).toBe(verdict);
});

test("an empty side asks for no answer", () => {
  const empty = { ...TIED, counts: { a: 0, b: 0 }, errors: 0 };

  expect(verdictOn({ label: null, errors: 0 }, empty)).toBe("sideRight");
});
