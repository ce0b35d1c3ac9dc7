import type { Feature, FeatureSplits, Gap, SplitTable } from "../api/types";
import { total } from "../tree/paths";
import type { Draft } from "./props";

export function splitsOf(splits: SplitTable | undefined, feature: string | undefined) {
  return splits?.features.find((each) => each.feature === feature);
}

export function draftOf(feature: string, gap: Gap): Draft {
  return gap.threshold == null
    ? { feature, values: gap.values }
    : { feature, threshold: gap.threshold };
}

/** Where a question starts, which gives nothing away. Null when the cards all have one value. */
export function firstDraft(splits: SplitTable, feature: string): Draft | null {
  const { gaps = [], categories = {} } = splitsOf(splits, feature) ?? {};
  const [first] = gaps;
  if (!first) return null;
  // "Bruises: no?" would put the value no on the yes side.
  if (Object.keys(categories).join() === "no,yes") return { feature, values: ["yes"] };
  // A lone gap among categories is the best one, which the pupils are to find.
  if (gaps.length === 1 && Object.keys(categories).length > 2) {
    return { feature, values: Object.keys(categories).slice(0, 1) };
  }
  const imbalance = (gap: Gap) => Math.abs(total(gap.yes.counts) - total(gap.no.counts));
  return draftOf(feature, gaps[indexOfLeast(gaps, imbalance)] ?? first);
}

/** The gap that parts the cards as this draft does, if the split table has it. */
export function outcomeOf(splits: SplitTable | undefined, draft: Draft | null): Gap | undefined {
  const table = splitsOf(splits, draft?.feature);
  if (!table || !draft) return undefined;
  const { threshold, values } = draft;
  if (threshold != null) {
    const gap = table.gaps[gapIndex(table.gaps, threshold)];
    return gap && holds(gap, threshold) ? gap : undefined;
  }
  const present = Object.keys(table.categories);
  const agreeing = (gap: Gap) =>
    present.filter((value) => gap.values?.includes(value) === values?.includes(value)).length;
  const same = table.gaps.find((gap) => agreeing(gap) === present.length);
  // Which side the missing cards take is for the server to say.
  if (same || total(table.missing) > 0) return same;
  const opposite = table.gaps.find((gap) => agreeing(gap) === 0);
  return opposite && mirrored(opposite, present);
}

// A look-up gives the same object each time, so that effects can depend on it.
const mirrors = new WeakMap<Gap, Gap>();

function mirrored(gap: Gap, present: readonly string[]): Gap {
  const values = present.filter((value) => !gap.values?.includes(value));
  const mirror = mirrors.get(gap) ?? { ...gap, values, yes: gap.no, no: gap.yes };
  mirrors.set(gap, mirror);
  return mirror;
}

function holds({ below, above }: Gap, threshold: number): boolean {
  return below != null && above != null && below <= threshold && threshold < above;
}

/** The gap that holds a threshold. For one beyond the cards, the gap at that end. */
export function gapIndex(gaps: readonly Gap[], threshold: number): number {
  const passed = countWhile(gaps, ({ above }) => (above ?? Infinity) <= threshold);
  return Math.min(passed, gaps.length - 1);
}

/** The next gap up or down from a threshold, which may be a typed one that lies in none. */
export function nextGap(gaps: readonly Gap[], threshold: number, step: 1 | -1): Gap | undefined {
  return step > 0
    ? gaps.find((gap) => (gap.below ?? threshold) > threshold)
    : gaps.filter((gap) => (gap.above ?? Infinity) <= threshold).pop();
}

/** The categories at the node, in the feature's order. */
export function valuesAt(feature: Feature, table: FeatureSplits): string[] {
  return feature.categories.filter((value) => Object.hasOwn(table.categories, value));
}

/** The yes side once a value has changed sides. An ordered value takes those beyond it along. */
export function moveValue(feature: Feature, yes: readonly string[], value: string): string[] {
  const leaves = yes.includes(value);
  if (feature.ordered) {
    return feature.categories.slice(0, feature.categories.indexOf(value) + (leaves ? 0 : 1));
  }
  return feature.categories.filter((each) => (each === value ? !leaves : yes.includes(each)));
}

/** How many items pass a test that, once failed, fails for all the rest. It halves its way there. */
export function countWhile<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function indexOfLeast<T>(items: readonly T[], measure: (item: T) => number): number {
  let best = -1;
  let least = Infinity;
  items.forEach((item, index) => {
    const size = measure(item);
    if (size < least) [best, least] = [index, size];
  });
  return best;
}
