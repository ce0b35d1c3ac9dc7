import { expect, test } from "vitest";
import type { Tree } from "../api/types";
import { choose } from "./fitting";
import { layOut } from "./layout";

const full = (depth: number): Tree =>
  depth
    ? ({
        feature: "x",
        threshold: 1,
        counts: {},
        yes: full(depth - 1),
        no: full(depth - 1),
      } as Tree)
    : { label: "a", chosen: false, counts: {} };

test("a folded question hides all below it, and a leaf never folds", () => {
  const spacing = { across: 5, down: 5, margin: 0 };
  const folds = (path: string) => !"nn".startsWith(path);

  const { boxes } = layOut(full(3), () => ({ width: 9, height: 9 }), spacing, folds);

  expect(boxes.map(({ path }) => path)).toEqual(["", "y", "n", "ny", "nn", "nny", "nnn"]);
  expect(boxes.filter((box) => box.isFolded).map(({ path }) => path)).toEqual(["y", "ny"]);
});

test("a tree folds no further than it takes to be legible", () => {
  const fits = [
    [0.1, 0.2],
    [0.5, 0.7],
    [1, 1.5],
  ];
  const chosen = (enough: number, legible: number) => choose(fits, Number, { enough, legible });

  expect(chosen(0.9, 0.2)).toBe(0.2);
  expect(chosen(0.9, 0.6)).toBe(0.7);
  expect(chosen(0.9, 0.8)).toBe(1);
  expect(chosen(2, 3)).toBe(1.5);
});
