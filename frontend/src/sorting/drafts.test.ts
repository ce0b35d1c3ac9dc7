import { expect, test } from "vitest";
import type { Counts, Feature, FeatureSplits, Gap, Side, SplitTable } from "../api/types";
import { firstDraft, moveValue, nextGap, outcomeOf } from "./drafts";

const side = (cards: number) => ({ counts: { a: cards } as Counts }) as Side;
const numberGap = (below: number, threshold: number, above: number, yes: number) =>
  ({ below, threshold, above, values: null, yes: side(yes), no: side(10 - yes) }) as Gap;
const valuesGap = (...values: string[]) =>
  ({ threshold: null, values, yes: side(values.length), no: side(3 - values.length) }) as Gap;

// Thinned: the gaps between 4.9 and 7 are left out.
const FAT = [numberGap(0, 1, 2, 1), numberGap(2, 3, 4.9, 5), numberGap(7, 8, 11, 9)];
const SPLITS = {
  features: [
    { feature: "fat", gaps: FAT, best: 2, categories: {} },
    { feature: "salt", gaps: [], categories: {} },
    {
      feature: "colour",
      gaps: [valuesGap("blue", "red")],
      categories: { blue: {}, green: {}, red: {} },
      missing: { a: 1 },
    },
    { feature: "ripe", gaps: [valuesGap("no")], categories: { no: {}, yes: {} }, missing: {} },
  ] as unknown as FeatureSplits[],
} as SplitTable;

const at = (threshold: number) => outcomeOf(SPLITS, { feature: "fat", threshold });

test("a threshold equal to a card's value puts that card on the yes side", () => {
  expect([at(1.99), at(2), at(4.89)]).toEqual([FAT[0], FAT[1], FAT[1]]);
});

test("a threshold in no listed gap has no outcome, rather than a neighbour's", () => {
  expect([at(-1), at(4.9), at(6), at(11)]).toEqual([undefined, undefined, undefined, undefined]);
});

test("values match a gap in any order, whatever they say of absent categories", () => {
  const of = (...values: string[]) => outcomeOf(SPLITS, { feature: "colour", values });

  expect(of("red", "pink", "blue")?.values).toEqual(["blue", "red"]);
  expect(of("green")).toBeUndefined();
  expect(of("blue")).toBeUndefined();
});

test("a yes-or-no feature starts with yes on the yes side, and the gap's sides change places", () => {
  const draft = firstDraft(SPLITS, "ripe");

  expect(draft?.values).toEqual(["yes"]);
  expect(outcomeOf(SPLITS, draft)).toMatchObject({ values: ["yes"], yes: side(2), no: side(1) });
});

test("a first draft halves the cards and never gives the best question away", () => {
  expect(firstDraft(SPLITS, "fat")).toEqual({ feature: "fat", threshold: 3 });
  expect(firstDraft(SPLITS, "colour")).toEqual({ feature: "colour", values: ["blue"] });
  expect(firstDraft(SPLITS, "salt")).toBeNull();
});

test.each([
  [3, 1, 8],
  [2, 1, 8],
  [6, 3, 8],
  [-5, undefined, 1],
  [8, 3, undefined],
  [99, 8, undefined],
])("from %s a step leads down to %s and up to %s", (threshold, down, up) => {
  expect(nextGap(FAT, threshold, -1)?.threshold).toBe(down);
  expect(nextGap(FAT, threshold, 1)?.threshold).toBe(up);
});

test("an ordered value takes the values beyond it along", () => {
  const size = { categories: ["S", "M", "L", "XL"], ordered: true } as Feature;

  expect(moveValue(size, ["S"], "L")).toEqual(["S", "M", "L"]);
  expect(moveValue(size, ["S", "M", "L"], "M")).toEqual(["S"]);
  expect(moveValue({ ...size, ordered: false }, ["L"], "S")).toEqual(["S", "L"]);
  expect(moveValue({ ...size, ordered: false }, ["S", "L"], "S")).toEqual(["L"]);
});
