import { expect, test } from "vitest";
import type { Question, Tree } from "../api/types";
import { boxAt, boxesOf, rangeOf } from "./boxes";

const LEAF: Tree = { label: "a", chosen: false, counts: {} };
const ask = (question: Question, yes: Tree = LEAF, no: Tree = LEAF) =>
  ({ ...question, missing: "yes", counts: {}, yes, no }) as Tree;

function drawn(tree: Tree, selected = "") {
  const ranges = [[0, 10] as const, [0, 100] as const] as const;
  return boxesOf(tree, ["x", "y"], ranges, selected).filter(({ kind }) =>
    ["leaf", "veiled"].includes(kind),
  );
}

const spelt = (tree: Tree, selected?: string) =>
  drawn(tree, selected).map(({ path, kind, x, y }) => `${path} ${kind} ${x} ${y}`);

const TWO_CUTS = ask({ feature: "x", threshold: 4 }, LEAF, ask({ feature: "y", threshold: 30 }));

test("the leaves tile the plane, with yes on the low side", () => {
  expect(spelt(TWO_CUTS)).toEqual(["y leaf 0,4 0,100", "ny leaf 4,10 0,30", "nn leaf 4,10 30,100"]);
});

test("a point on a border lies in the yes box", () => {
  expect(boxAt(drawn(TWO_CUTS), 4, 50)?.path).toBe("y");
  expect(boxAt(drawn(TWO_CUTS), 5, 30)?.path).toBe("ny");
});

test("a threshold outside its box does not spill into the neighbour's", () => {
  const tree = ask({ feature: "x", threshold: 4 }, ask({ feature: "x", threshold: 9 }));

  expect(spelt(tree).slice(0, 2)).toEqual(["yy leaf 0,4 0,100", "yn leaf 4,4 0,100"]);
});

test("a question on another feature veils its box until a node below it is selected", () => {
  const tree = ask({ feature: "colour", values: ["red"] }, ask({ feature: "x", threshold: 4 }));

  expect(spelt(tree)).toEqual([" veiled 0,10 0,100"]);
  expect(spelt(tree, "y")).toEqual(["yy leaf 0,4 0,100", "yn leaf 4,10 0,100"]);
});

test("a range has room even around one value", () => {
  expect(rangeOf([0, 0])).toEqual([-0.04, 0.04]);
});

test("a far outlier does not stretch a range, unless a cut parts it from the rest", () => {
  const values = [...Array.from({ length: 99 }, (_, index) => (index % 11) * 10), 5000];

  expect(rangeOf(values)).toEqual([-4, 104]);
  expect(rangeOf(values, [1000])).toEqual([-40, 1040]);
  expect(rangeOf(values, [9000])).toEqual([-4, 104]);
});
