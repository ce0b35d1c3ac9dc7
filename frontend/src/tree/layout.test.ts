import { expect, test } from "vitest";
import type { Tree } from "../api/types";
import { layOut } from "./layout";

function lopsided(depth: number, twist: number): Tree {
  if (depth <= 0) return { label: "a", chosen: false, counts: {} };
  const [yes, no] = [
    lopsided(depth - 1 - (twist % 3), twist * 7 + 1),
    lopsided(depth - 1, twist + 5),
  ];
  return { feature: "x", threshold: 1, missing: "yes", counts: {}, yes, no };
}

test.each([0, 1, 2, 3])(
  "boxes of any size keep apart and inside, yes to the left (%i)",
  (twist) => {
    const sizeOf = (_: Tree, path: string) => {
      const noise = Number.parseInt(`1${path}`, 36);
      return { width: 40 + (noise % 170), height: 30 + (noise % 60) };
    };
    const { boxes, width, height } = layOut(lopsided(8, twist), sizeOf, {
      across: 6,
      down: 20,
      margin: 1,
    });

    for (const box of boxes) {
      expect(box.x - box.width / 2).toBeGreaterThan(0);
      expect(box.x + box.width / 2).toBeLessThan(width);
      expect(box.y + box.height).toBeLessThan(height);
      const toTheRight = boxes.filter(
        ({ path }) => path.length === box.path.length && path < box.path,
      );
      const crowding = toTheRight.filter(
        (other) => other.x - other.width / 2 <= box.x + box.width / 2,
      );
      expect(crowding).toEqual([]);
    }
  },
);
