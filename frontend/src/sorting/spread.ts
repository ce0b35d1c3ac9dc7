import { scaleLinear } from "d3-scale";
import type { Card } from "../api/types";
import type { Spot } from "./CardCursor";
import { countWhile } from "./drafts";

export interface Valued {
  card: Card;
  value: number;
}

/** The cards that have a number for this feature, lowest first. */
export function sortedBy(cards: readonly Card[], feature: string): Valued[] {
  return cards
    .flatMap((card) => {
      const value = card.values[feature];
      return typeof value === "number" ? [{ card, value }] : [];
    })
    .sort((a, b) => a.value - b.value);
}

export function countAtMost(sorted: readonly Valued[], threshold: number): number {
  return countWhile(sorted, ({ value }) => value <= threshold);
}

/** The least and greatest of some sorted values, short of a few so far out as to squash the rest. */
export function bulkOf(sorted: readonly number[]): [start: number, end: number] {
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const [least, low, high, most] = [at(0), at(0.02), at(0.98), at(1)];
  const reach = high - low || Infinity;
  return [low - least > reach ? low : least, most - high > reach ? high : most];
}

/** A number line for the cards. Far outliers wait at its ends. */
export function numberLine(sorted: readonly Valued[], from: number, to: number) {
  const values = sorted.map(({ value }) => value);
  const scale = scaleLinear(bulkOf(values), [from, to]).nice(20).clamp(true);
  const [first = 0, last = 0] = scale.domain();
  return { scale, cutsLow: (values[0] ?? 0) < first, cutsHigh: (values.at(-1) ?? 0) > last };
}

export type NumberLine = ReturnType<typeof numberLine>;

/** Each dot keeps its exact place along the line and rests on the lowest level that is free. */
export function stackDots(sorted: readonly Valued[], xOf: (value: number) => number, top: number) {
  for (let size = 18; ; size--) {
    const ends: number[] = [];
    const stacked = sorted.map((each) => {
      const x = xOf(each.value);
      const free = ends.findIndex((end) => end <= x);
      const level = free < 0 ? ends.length : free;
      ends[level] = x + size;
      return { ...each, x, level };
    });
    if (ends.length * size > top && size > 9) continue;
    // Dots any smaller would lose their shapes, so a tall stack overlaps instead.
    const rise = Math.min(size, (top - size) / Math.max(ends.length - 1, 1));
    const dots = stacked.map(({ level, ...dot }) => ({ ...dot, y: top - size / 2 - level * rise }));
    return { dots, size };
  }
}

export interface Bin {
  from: number;
  to: number;
  counts: Map<string, number>;
  cards: Card[];
}

/** Bins with round edges. Like a question, each holds its upper edge. */
export function binsOf(sorted: readonly Valued[], line: NumberLine, wanted: number): Bin[] {
  const [start = 0, end = 0] = line.scale.domain();
  const whole = sorted.every(({ value }) => Number.isInteger(value));
  const ticks = line.scale.ticks(whole ? Math.min(wanted, end - start) : wanted);
  const edges = [start, ...ticks.filter((tick) => start < tick && tick < end), end];
  const bins = edges
    .slice(1)
    .map((to, index): Bin => ({ from: edges[index] ?? to, to, counts: new Map(), cards: [] }));
  let index = 0;
  for (const { card, value } of sorted) {
    while (index < bins.length - 1 && value > (bins[index]?.to ?? value)) index++;
    const bin = bins[index];
    if (!bin) continue;
    bin.counts.set(card.label, (bin.counts.get(card.label) ?? 0) + 1);
    bin.cards.push(card);
  }
  return bins;
}

/** Each card's place in its bar, lowest value first, when the labels are stacked in this order. */
export function spotsInBars(
  bins: readonly Bin[],
  labels: readonly string[],
  xOf: (value: number) => number,
  yOf: (count: number) => number,
): Spot[] {
  return bins.flatMap(({ from, to, counts, cards }) => {
    const below = new Map<string, number>();
    let stacked = 0;
    for (const label of labels) {
      below.set(label, stacked);
      stacked += counts.get(label) ?? 0;
    }
    const x = xOf((from + to) / 2);
    return cards.map((card) => {
      const level = below.get(card.label) ?? 0;
      below.set(card.label, level + 1);
      return { card, x, y: yOf(level + 0.5) };
    });
  });
}
