import type { ReactNode } from "react";
import type { Counts, Tree } from "../api/types";
import type { Names } from "../cards/deck";
import { shownCounts } from "../cards/Label";
import type { Size, Spacing } from "./layout";
import { LINE_HEIGHT, measureTitle, widthOf } from "./measure";
import { isSplit, total } from "./paths";

/** A way to draw the nodes. Where room is short, leaves give up their names to a legend. */
export type Shape = Spacing & { name: "full" | "narrow" | "flat" | "bare"; wrapAt: number };

export const FULL: Shape = { name: "full", wrapAt: 140, across: 12, down: 50, margin: 18 };
export const NARROW: Shape = { name: "narrow", wrapAt: 70, across: 6, down: 48, margin: 14 };
export const FLAT: Shape = { name: "flat", wrapAt: 230, across: 10, down: 32, margin: 14 };
/** A thumbnail's: questions and marks, no counts. */
export const BARE: Shape = { name: "bare", wrapAt: 110, across: 8, down: 27, margin: 4 };
export const BARE_FLAT: Shape = { ...BARE, wrapAt: 230 };

export function isBare({ name }: Shape): boolean {
  return name === "bare";
}

/** 44 px once drawn at the least scale. */
const TAPPABLE = 59;

/** How many labels a node counts by name. Of many, a compact node has room for the commonest. */
export function countsShown(counts: Counts, shape: Shape): number {
  return shape === FULL || Object.keys(counts).length <= 3 ? 3 : 1;
}

/** A narrow node saves width by putting its counts below each other. */
export function isStacked(node: Tree, { shape, namesLeaves }: Drawing): boolean {
  const isRowLong = rowWidth(countWidths(node.counts, shape)) > 110;
  return shape === NARROW && (isRowLong || !(isSplit(node) || namesLeaves));
}

function rowWidth(widths: number[]): number {
  return widths.reduce((sum, width) => sum + width + 8, -8);
}

function countWidths(counts: Counts, shape: Shape): number[] {
  const { shown, rest } = shownCounts(counts, countsShown(counts, shape));
  const widths = shown.map(([, count]) => 18 + widthOf("0".repeat(`${count}`.length)));
  return rest ? [...widths, widthOf(`+${rest}`)] : widths;
}

/** For nodes that show something other than labels and counts, such as a game's pictures. */
export type Faces = {
  sizeOf(node: Tree, path: string, shape: Shape): Size;
  draw(
    node: Tree,
    path: string,
    shape: Shape,
  ): { content: ReactNode; words: string; className?: string };
};

export type Drawing = {
  names: Names;
  shape: Shape;
  namesLeaves: boolean;
  conceal?: boolean;
  faces?: Faces;
};

export function sizeOf(node: Tree, drawing: Drawing): Size {
  const { names, shape, namesLeaves, conceal } = drawing;
  let title = { width: 24, height: 24 };
  if (isSplit(node)) title = measureTitle(names.question(node), shape.wrapAt);
  else if (namesLeaves && !(conceal && !node.chosen)) {
    title = measureTitle(names.label(node.label), Math.min(shape.wrapAt, 96));
    title.width += 20;
  }
  if (isBare(shape)) return { width: title.width + 16, height: title.height + 10 };

  const counts = conceal
    ? [widthOf(names.cards(total(node.counts)))]
    : countWidths(node.counts, shape);
  const stacks = isStacked(node, drawing);
  const width = Math.max(title.width, stacks ? Math.max(0, ...counts) : rowWidth(counts));
  const lines = stacks ? Math.max(counts.length, 1) : 1;
  return {
    width: Math.max(TAPPABLE, width + (shape === FULL ? 26 : 16)),
    height: Math.max(TAPPABLE, title.height + lines * LINE_HEIGHT + (shape === FULL ? 29 : 16)),
  };
}
