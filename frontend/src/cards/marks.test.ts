import { expect, test } from "vitest";
import { marksFor } from "./marks";

test("25 labels differ by shape alone", () => {
  const marks = marksFor(Array.from({ length: 25 }, (_, at) => `label ${at}`));
  expect(new Set([...marks.values()].map(({ path }) => path)).size).toBe(25);
});

test("no keeps its clip in a sample without any yes", () => {
  expect(marksFor(["no"]).get("no")).toEqual(marksFor(["no", "yes"]).get("no"));
});
