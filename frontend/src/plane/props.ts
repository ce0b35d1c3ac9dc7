import type { Card, Tree } from "../api/types";
import type { TryingProps } from "../sorting/props";

export type Point = readonly [x: number, y: number];
export type Range = readonly [low: number, high: number];

/** Where the hidden rule gives a label, as a polygon in the features' own units. */
export interface RuleArea {
  label: string;
  polygon: readonly Point[];
}

export interface PlaneProps extends TryingProps {
  /** All training cards. Keep the array's identity while they stay the same. */
  cards: readonly Card[];
  /** The number features across and up. With `onAxes`, the pupil can choose others. */
  axes: readonly [x: string, y: string];
  onAxes?: (axes: [x: string, y: string]) => void;
  /** The axes' ranges, where they should not follow the cards. */
  ranges?: readonly [x: Range, y: Range];
  tree: Tree;
  /** The selected node: its box is outlined, and `splits` and `draft` belong to it. */
  path: string | null;
  onPath?: (path: string) => void;
  /** A node that is pointed at, here or in the tree. */
  highlighted?: string | null;
  onHighlight?: (path: string | null) => void;
  testCards?: readonly Card[];
  /** The ids of the cards whose label noise has swapped. */
  flipped?: ReadonlySet<Card["id"]>;
  rule?: readonly RuleArea[];
}
