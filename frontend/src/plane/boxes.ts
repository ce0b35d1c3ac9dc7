import type { Card, Tree } from "../api/types";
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

export function cutRange([low, high]: Range, threshold: number): [yes: Range, no: Range] {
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

/** The ranges that hold these cards, across and up. */
export function rangesOf(cards: readonly Card[], [x, y]: readonly [string, string]) {
  const values = (name: string) => cards.flatMap(({ values }) => values[name] ?? []) as number[];
  return [rangeOf(values(x)), rangeOf(values(y))] as const;
}

/** The range of some values, with room for the marks at its ends. */
export function rangeOf(values: readonly number[]): Range {
  if (values.length === 0) return [0, 1];
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const room = (high - low || Math.abs(low) || 1) * 0.04;
  return [low - room, high + room];
}
