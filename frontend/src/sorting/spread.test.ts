import { expect, test } from "vitest";
import type { Card, Value } from "../api/types";
import { binsOf, countAtMost, numberLine, sortedBy, spotsInBars, stackDots } from "./spread";

function sorted(values: Value[]) {
  const card = (x: Value, id: number): Card => ({
    ...{ id, set: "training", caption: null, picture: null },
    ...{ label: id % 2 ? "odd" : "even", values: { x } },
  });
  return sortedBy(values.map(card), "x");
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

test("cards sort by size, not by spelling, and those without a value stay out", () => {
  expect(sorted([10, null, -2, 9, 0]).map(({ value }) => value)).toEqual([-2, 0, 9, 10]);
});

test("equal values are on one side of any threshold", () => {
  const cards = sorted([1, 2, 2, 2, 3]);

  expect([0, 1.9, 2, 3].map((threshold) => countAtMost(cards, threshold))).toEqual([0, 1, 4, 5]);
});

test("one far outlier does not squash the number line", () => {
  const line = numberLine(sorted([...upTo(100), 1e6]), 0, 500);

  expect(line.scale(50)).toBeGreaterThan(200);
  expect(line.scale(1e6)).toBe(500);
  expect([line.cutsLow, line.cutsHigh]).toEqual([false, true]);
});

test("bins hold every card, and a value on an edge lies where its question would put it", () => {
  const cards = sorted([...upTo(101), 1e6]);
  const bins = binsOf(cards, numberLine(cards, 0, 500), 10);

  expect(bins.map(({ cards }) => cards.length)).toEqual([11, 10, 10, 10, 10, 10, 10, 10, 10, 11]);
  expect(Object.fromEntries(bins[0]?.counts ?? [])).toEqual({ even: 6, odd: 5 });
});

test("each card has a place in its bar, among those of its label", () => {
  const cards = sorted([0, 0, 0, 20]);
  const bins = binsOf(cards, numberLine(cards, 0, 20), 2);
  const spots = spotsInBars(bins, ["odd", "even"], Number, Number);

  expect(spots.map(({ card, x, y }) => [card.label, x, y])).toEqual([
    ["even", 5, 1.5],
    ["odd", 5, 0.5],
    ["even", 5, 2.5],
    ["odd", 15, 0.5],
  ]);
});

test("dots keep their exact place and do not touch", () => {
  const values = upTo(200).map((index) => ((index * 37) % 101) / 3);
  const { dots, size } = stackDots(sorted(values), (value) => value * 15, 300);
  const touching = dots.filter((dot, index) =>
    dots.slice(0, index).some(({ x, y }) => dot.x - x < size && Math.abs(dot.y - y) < size),
  );

  expect(dots.every(({ x, value }) => x === value * 15)).toBe(true);
  expect(touching).toEqual([]);
});

test("hundreds of equal values still fit the plot", () => {
  const { dots } = stackDots(sorted(upTo(400).map(() => 5)), () => 100, 150);

  expect(dots.filter(({ y }) => y < 0 || y > 150)).toEqual([]);
});
