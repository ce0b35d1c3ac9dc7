import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Tree } from "../api/types";
import { isSplit } from "./paths";

export type Size = { width: number; height: number };
/** `x` is a box's middle and `y` its top. */
export type Box = Size & { path: string; node: Tree; isFolded: boolean; x: number; y: number };
export type Layout = Size & { boxes: Box[] };
export type Spacing = { across: number; down: number; margin: number };

/** The stub that stands for a folded question and all below it. */
const STUB: Size = { width: 48, height: 30 };

/**
 * Places boxes of any size in tidy rows, yes to the left; parents come first.
 * Whole rows are shifted so that the way to the node `plumb` runs straight down.
 */
export function layOut(
  tree: Tree,
  sizeOf: (node: Tree, path: string) => Size,
  { across, down, margin }: Spacing,
  folds: (path: string) => boolean = () => false,
  plumb = "",
): Layout {
  function sized(node: Tree, path: string) {
    const isFolded = isSplit(node) && folds(path);
    return { node, path, isFolded, ...(isFolded ? STUB : sizeOf(node, path)) };
  }
  const root = tidyTree<ReturnType<typeof sized>>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + across)(
    hierarchy(sized(tree, ""), ({ node, path, isFolded }) =>
      isSplit(node) && !isFolded ? [sized(node.yes, `${path}y`), sized(node.no, `${path}n`)] : null,
    ),
  );

  const nodes: (typeof root)[] = [];
  root.eachBefore((node) => nodes.push(node));
  const shifts = nodes.filter(({ data }) => plumb.startsWith(data.path)).map(({ x }) => x);
  for (const node of nodes) node.x -= shifts[node.depth] ?? 0;
  const rows: number[] = [];
  for (const { depth, data } of nodes) rows[depth] = Math.max(rows[depth] ?? 0, data.height);
  const top = (depth: number) => rows.slice(0, depth).reduce((y, row) => y + row + down, margin);
  const left = Math.min(...nodes.map(({ x, data }) => x - data.width / 2)) - margin;
  const right = Math.max(...nodes.map(({ x, data }) => x + data.width / 2)) + margin;

  return {
    width: right - left,
    height: top(rows.length) - down + margin,
    boxes: nodes.map(({ x, depth, data }) => ({ ...data, x: x - left, y: top(depth) })),
  };
}
