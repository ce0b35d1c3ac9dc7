import type { Card, Tree } from "../api/types";
import { bulkOf } from "../sorting/spread";
import { isSplit } from "../tree/paths";
import type { Range } from "./props";

export interface Box {
  path: string;
  node: Tree;
  x: Range;
  y: Range;
  /** A leaf has a label. A `veiled` node asks about another feature, so its box has none. */
  kind: "leaf" | "cut" | "veiled" | "entered";
}

/**
 * Every node's box, parents first. Below a question that the plane cannot draw, both answers
 * share one box, so it is entered only on the way to the selected node.
 */
export function boxesOf(
  tree: Tree,
  axes: readonly [string, string],
  ranges: readonly [Range, Range],
  selected: string,
): Box[] {
  const visit = (node: Tree, path: string, x: Range, y: Range): Box[] => {
    const box = { path, node, x, y };
    if (!isSplit(node)) return [{ ...box, kind: "leaf" }];
    const { threshold } = node;
    if (threshold != null && axes.includes(node.feature)) {
      const upright = node.feature === axes[0];
      const [low, high] = cutRange(upright ? x : y, threshold);
      return [
        { ...box, kind: "cut" },
        ...visit(node.yes, `${path}y`, upright ? low : x, upright ? y : low),
        ...visit(node.no, `${path}n`, upright ? high : x, upright ? y : high),
      ];
    }
    const answer = selected.startsWith(path) ? selected[path.length] : undefined;
    if (!answer) return [{ ...box, kind: "veiled" }];
    const next = answer === "y" ? node.yes : node.no;
    return [{ ...box, kind: "entered" }, ...visit(next, path + answer, x, y)];
  };
  return visit(tree, "", ...ranges);
}

function cutRange([low, high]: Range, threshold: number): [yes: Range, no: Range] {
  const at = Math.min(Math.max(threshold, low), high);
  return [
    [low, at],
    [at, high],
  ];
}

/** The smallest box around a point. */
export function boxAt(boxes: readonly Box[], x: number, y: number): Box | undefined {
  const within = ([low, high]: Range, value: number) => low <= value && value <= high;
  return boxes.find(
    (box) => (box.kind === "leaf" || box.kind === "veiled") && within(box.x, x) && within(box.y, y),
  );
}

/** The ranges across and up. They leave out far outliers, but none of the tree's cuts. */
export function rangesOf(cards: readonly Card[], [x, y]: readonly [string, string], tree: Tree) {
  const along = (name: string) =>
    rangeOf(cards.flatMap(({ values }) => values[name] ?? []) as number[], cutsOn(tree, name));
  return [along(x), along(y)] as const;
}

function cutsOn(node: Tree, feature: string): number[] {
  if (!isSplit(node)) return [];
  const own = node.feature === feature ? (node.threshold ?? []) : [];
  return [own, cutsOn(node.yes, feature), cutsOn(node.no, feature)].flat();
}

/** The range of most values and of the cuts between any, with room for the marks at its ends. */
export function rangeOf(values: readonly number[], cuts: readonly number[] = []): Range {
  if (values.length === 0) return [0, 1];
  const sorted = [...values].sort((a, b) => a - b);
  const parts = (cut: number) => (sorted[0] ?? 0) <= cut && cut < (sorted.at(-1) ?? 0);
  const ends = [...bulkOf(sorted), ...cuts.filter(parts)];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const room = (high - low || Math.abs(low) || 1) * 0.04;
  return [low - room, high + room];
}
