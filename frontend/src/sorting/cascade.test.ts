import { describe, expect, test } from "vitest";
import { cascade, leastHeight } from "./cascade";

const ROOMS = [
  { width: 300, height: 0 },
  { width: 370, height: 420 },
  { width: 600, height: 290 },
  { width: 740, height: 400 },
  { width: 1240, height: 180 },
  { width: 1240, height: 700 },
];

describe.each(ROOMS)("in a room of $width by $height", ({ width, height }) => {
  const layouts = Array.from({ length: 60 }, (_, index) => {
    const count = index + 1;
    const room = { width, height: Math.max(height, leastHeight(count, width)) };
    return { count, room, ...cascade(count, room, 104) };
  });

  test("every card is large enough for a finger", () => {
    expect(layouts.filter(({ card }) => Math.min(card.width, card.height) < 44)).toEqual([]);
  });

  test("cards stay in the room, apart, in order, and on their side of the divider", () => {
    const faults: string[] = [];
    for (const { count, room, card, place, divider } of layouts) {
      for (const yes of [0, 1, count >> 1, count - 1, count]) {
        const places = Array.from({ length: count }, (_, rank) => place(rank, yes));
        places.forEach(({ x, y }, rank) => {
          const before = places.slice(0, rank);
          const checks = {
            inside: x >= 0 && y >= 0 && x + card.width <= width && y + card.height <= room.height,
            apart: before.every((other) => other.y !== y || other.x + card.width < x),
            ordered: before.every((other) => other.x < x),
            side: rank < yes ? x + card.width < divider(yes) : x > divider(yes),
          };
          for (const [name, holds] of Object.entries(checks)) {
            if (!holds) faults.push(`${name}: card ${rank} of ${count}, ${yes} yes`);
          }
        });
      }
    }
    expect(faults.slice(0, 5)).toEqual([]);
  });
});

test("forty cards need no scrolling beside the tree on a tablet", () => {
  expect(leastHeight(40, 600)).toBeLessThan(230);
});

test("a node without cards still has a place for its divider", () => {
  const at = cascade(0, { width: 600, height: 300 }, 104).divider(0);

  expect(at > 0 && at < 600).toBe(true);
});
