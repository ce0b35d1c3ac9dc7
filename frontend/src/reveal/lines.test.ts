import { expect, test } from "vitest";
import { linesOf, narrowGap, sampleGap } from "./lines";
import type { Leaderboard } from "./types";

type Entry = Leaderboard["entries"][number];

function board(scored_cards: number, ...entries: Partial<Entry>[]): Leaderboard {
  const whole = entries.map((entry, index) => ({
    kind: "group",
    group_id: `${index}`,
    sample_id: "one",
    ...entry,
  }));
  return { test_cards: 15, scored_cards, entries: whole as Entry[] };
}

test("a vacant group is left out, and equal scores share a place", () => {
  const lines = linesOf(
    board(15, { place: 1 }, { place: 1 }, { vacant: true }, { place: 3 }, { place: null }),
  );
  expect(lines.map((line) => line.place)).toEqual([1, 1, 3, null]);
  expect(lines.map((line) => line.isShared)).toEqual([true, true, false, false]);
});

test("nobody has a place before the first card is turned", () => {
  expect(linesOf(board(0, { place: 1 }))).toMatchObject([{ place: null, versus: null }]);
});

test("a group is level with the computer on its own sample only", () => {
  const lines = linesOf(
    board(
      15,
      { kind: "computer", test_correct: 12 },
      { test_correct: 12 },
      { kind: "computer", test_correct: 14, sample_id: "two" },
      { test_correct: 12, sample_id: "two" },
    ),
  );
  expect(lines.map((line) => line.versus)).toEqual([null, "level", null, "behind"]);
});

test("samples make the difference only where the computer's intervals lie apart", () => {
  const first: Partial<Entry> = { kind: "computer", place: 1, interval: [0.7, 0.99] };
  const gapTo = (interval: [number, number]) =>
    sampleGap(linesOf(board(15, first, { ...first, sample_id: "two", place: 2, interval })));
  expect(gapTo([0.07, 0.45])?.worst.sample_id).toBe("two");
  expect(gapTo([0.62, 0.96])).toBeNull();
  expect(sampleGap(linesOf(board(15, first)))).toBeNull();
});

test("a gap is narrow only where the intervals overlap", () => {
  const first: Partial<Entry> = { place: 1, test_correct: 14, interval: [0.7, 0.99] };
  const gapTo = (second: Partial<Entry>) => narrowGap(linesOf(board(15, first, second)));
  expect(gapTo({ place: 2, test_correct: 13, interval: [0.62, 0.96] })?.cards).toBe(1);
  expect(gapTo({ place: 2, test_correct: 3, interval: [0.07, 0.45] })).toBeNull();
  expect(gapTo(first)).toBeNull();
});
