import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Card } from "../api/types";
import type { Spot } from "../sorting/CardCursor";
import type { Size } from "../sorting/cascade";
import type { Range } from "./props";

/** The plot's place in its room. Axes lie left and below, and the handles' rails right and below. */
export interface Frame extends Size {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const RAIL = 46;
export const AXIS = 38;

type Edges = Pick<Frame, "left" | "right" | "top" | "bottom">;

export function frameOf(room: Size, ranges: readonly [Range, Range], rails: boolean): Frame {
  const [left, top] = [AXIS + 20, rails ? 24 : 10];
  const right = room.width - (rails ? RAIL + 2 : 14);
  const bottom = room.height - AXIS - (rails ? RAIL - 2 : 2);
  return within(room, ranges, { left, right, top, bottom });
}

/** The plot fills its room, and its axes fall outside. */
export function bareFrameOf(room: Size, ranges: readonly [Range, Range]): Frame {
  return within(room, ranges, { left: 1, right: room.width - 1, top: 1, bottom: room.height - 1 });
}

function within(room: Size, [x, y]: readonly [Range, Range], edges: Edges): Frame {
  const { left, right, top, bottom } = edges;
  return {
    ...room,
    ...edges,
    x: scaleLinear(x, [left, right]).clamp(true),
    y: scaleLinear(y, [bottom, top]).clamp(true),
  };
}

export function rectOf(frame: Frame, box: { x: Range; y: Range }) {
  const [x, y] = [frame.x(box.x[0]), frame.y(box.y[1])];
  return { x, y, width: frame.x(box.x[1]) - x, height: frame.y(box.y[0]) - y };
}

/** The cards that have both values, from left to right. */
export function spotsOf(cards: readonly Card[], axes: readonly [string, string], frame: Frame) {
  return cards
    .flatMap((card): Spot[] => {
      const [x, y] = [card.values[axes[0]], card.values[axes[1]]];
      if (typeof x !== "number" || typeof y !== "number") return [];
      return [{ card, x: frame.x(x), y: frame.y(y) }];
    })
    .sort((a, b) => a.x - b.x);
}

/** How many spots are drawn on the edge for a card that lies further out. */
export function countBeyond(
  spots: readonly Spot[],
  [x, y]: readonly [string, string],
  ranges: readonly [Range, Range],
): number {
  const outside = (value: number, [low, high]: Range) => value < low || value > high;
  return spots.filter(
    ({ card: { values } }) =>
      outside(Number(values[x]), ranges[0]) || outside(Number(values[y]), ranges[1]),
  ).length;
}
