/** Chooses how to draw a tree in the room that there is: its shape, and how much to fold away. */
import type { Tree } from "../api/types";
import { type Layout, layOut, type Size } from "./layout";
import { depthOf, isSplit, nodesOf, questionsIn } from "./paths";
import { BARE, BARE_FLAT, type Drawing, FLAT, FULL, NARROW, sizeOf } from "./shapes";

/**
 * Scales: the `least` and `most` allowed, and the one at which the first shape is `enough`.
 * Below its `least` a tree scrolls. Where there is none, a large tree folds instead.
 */
export const SIZES = {
  // Below 0.75 a node would be too small to read or tap.
  normal: { least: 0.75, enough: 0.85, most: 1.2, shapes: [FULL, NARROW, FLAT] },
  // For a tree that is only read, and better seen whole.
  overview: { least: 0.5, enough: 0.85, most: 1.2, shapes: [FULL, NARROW, FLAT] },
  projector: { least: 0, enough: 1.1, most: 2.6, shapes: [FULL, NARROW, FLAT] },
  thumbnail: { least: 0, enough: Infinity, most: 0.85, shapes: [BARE, BARE_FLAT] },
  // For following one way from afar: a deep tree folds, if need be until only that way is left.
  closeUp: { least: 0, enough: Infinity, most: 2.6, shapes: [BARE, BARE_FLAT] },
};

/** More labels than this are not looked up in a legend, but stay written on their leaves. */
const LEGEND_SIZE = 4;
/** A tree of this depth is always drawn whole. Outside a close-up, so is any other as small. */
export const SHALLOW = 3;
/** The levels of questions that a folded tree may keep, in order of preference. */
const LEVELS = [4, 3, 2, 1];

export type Option = { drawing: Drawing; layout: Layout };
type Look = Pick<Drawing, "names" | "conceal" | "faces">;

export function labelsOf(tree: Tree): string[] {
  const said = nodesOf(tree).flatMap(({ node }) => (isSplit(node) ? [] : node.label));
  return [...new Set(said)].sort();
}

/** The tree in each shape: first whole, then ever more folded, except on the ways to `open`. */
export function optionsFor(
  tree: Tree,
  size: keyof typeof SIZES,
  look: Look,
  open: readonly string[],
): Option[][] {
  const { least, shapes } = SIZES[size];
  const isCloseUp = size === "closeUp";
  const isLarge = isCloseUp ? depthOf(tree) > SHALLOW : questionsIn(tree) >= 2 ** SHALLOW;
  const mayFold = !least && !look.faces && isLarge;
  const hasManyLabels = labelsOf(tree).length > LEGEND_SIZE;
  return [Infinity, ...(mayFold ? LEVELS : [])].map((levels) =>
    shapes.map((shape) => {
      const namesLeaves = shape === FULL || (size !== "thumbnail" && hasManyLabels);
      const drawing = { ...look, shape, namesLeaves };
      const measure = (node: Tree, path: string) =>
        look.faces?.sizeOf(node, path, shape) ?? sizeOf(node, drawing);
      const folds = (path: string) =>
        path.length >= levels && !open.some((way) => way.startsWith(path));
      // A way that keeps turning to one side would be as wide as it is long.
      const plumb = isCloseUp && levels === 1 ? open[0] : "";
      return { drawing, layout: layOut(tree, measure, shape, folds, plumb) };
    }),
  );
}

export function fitOf(layout: Size, room: Size): number {
  return Math.min(room.width / layout.width, room.height / layout.height);
}

/** The least folded option that is `legible`, in the shape that fits best. */
export function choose<One>(
  options: One[][],
  fit: (option: One) => number,
  { enough, legible }: { enough: number; legible: number },
): One {
  const largest = (some: One[]) => some.reduce((a, b) => (fit(b) > fit(a) ? b : a));
  const best = options.map((shapes) =>
    shapes[0] && fit(shapes[0]) >= enough ? shapes[0] : largest(shapes),
  );
  return best.find((option) => fit(option) >= legible) ?? largest(best);
}
