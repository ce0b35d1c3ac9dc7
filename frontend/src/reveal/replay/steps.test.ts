import { expect, test } from "vitest";
import type { Tree } from "../../api/types";
import { grownBy, stepAt, stepsOf } from "./steps";

const steps = stepsOf([
  { path: "", features: ["fat", "salt"], tied: false, stopped: null },
  { path: "y", features: [], tied: false, stopped: "pure" },
  { path: "n", features: ["salt"], tied: false, stopped: "no_gain" },
]);

test("the computer sorts, slides, picks, descends and stops", () => {
  expect(steps.map(({ kind, visit }) => `${kind}:${visit.path}`).join(" ")).toBe(
    "look: sort: slide: slide: pick: stop:y look:n slide:n stop:n done: best:",
  );
});

test("a playing replay goes on by the clock, and rests on its last step", () => {
  const cue = { step: 1, playing: true, since: 1000 };
  expect(stepAt(steps, cue, 4400)).toEqual({ index: 1, left: 100 });
  expect(stepAt(steps, cue, 4500).index).toBe(2);
  expect(stepAt(steps, cue, 1e9)).toEqual({ index: 10, left: Infinity });
  expect(stepAt(steps, { ...cue, playing: false }, 1e9).index).toBe(1);
  expect(stepAt(steps, { ...cue, step: 99 }, 1000).index).toBe(10);
});

test("the growing tree gives nothing away", () => {
  const leaf = { label: "a", chosen: false, counts: { a: 1 } };
  const tree: Tree = {
    feature: "fat",
    threshold: 8,
    missing: "no",
    counts: { a: 2 },
    yes: leaf,
    no: leaf,
  };
  expect(grownBy(steps.slice(0, 4), tree)).not.toHaveProperty("feature");
  expect(grownBy(steps.slice(0, 6), tree)).toMatchObject({
    yes: { label: "a" },
    no: { label: "" },
  });
});
