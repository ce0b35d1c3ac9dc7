import { scaleLinear } from "d3-scale";
import type { Card } from "../api/types";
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

/** A number line for the cards. A few far outliers wait at its ends, so as not to squash the rest. */
export function numberLine(sorted: readonly Valued[], from: number, to: number) {
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))]?.value ?? 0;
  const [least, low, high, most] = [at(0), at(0.02), at(0.98), at(1)];
  const reach = high - low || Infinity;
  const start = low - least > reach ? low : least;
  const end = most - high > reach ? high : most;
  const scale = scaleLinear([start, end], [from, to]).nice(20).clamp(true);
  const [first = start, last = end] = scale.domain();
  return { scale, cutsLow: least < first, cutsHigh: most > last };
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
  total: number;
}

/** Bins with round edges. Like a question, each holds its upper edge. */
export function binsOf(sorted: readonly Valued[], line: NumberLine, wanted: number): Bin[] {
  const [start = 0, end = 0] = line.scale.domain();
  const whole = sorted.every(({ value }) => Number.isInteger(value));
  const ticks = line.scale.ticks(whole ? Math.min(wanted, end - start) : wanted);
  const edges = [start, ...ticks.filter((tick) => start < tick && tick < end), end];
  const bins = edges
    .slice(1)
    .map((to, index): Bin => ({ from: edges[index] ?? to, to, counts: new Map(), total: 0 }));
  let index = 0;
  for (const { card, value } of sorted) {
    while (index < bins.length - 1 && value > (bins[index]?.to ?? value)) index++;
    const bin = bins[index];
    if (!bin) continue;
    bin.counts.set(card.label, (bin.counts.get(card.label) ?? 0) + 1);
    bin.total++;
  }
  return bins;
}
