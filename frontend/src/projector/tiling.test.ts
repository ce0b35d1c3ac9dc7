import { expect, test } from "vitest";
import { tiling } from "./tiling";

test("every tile gets a place, and no row or column is empty", () => {
  for (let count = 1; count <= 61; count++) {
    const { columns, rows } = tiling(count, { width: 1870, height: 950 }, 1.25);
    expect(columns * rows).toBeGreaterThanOrEqual(count);
    expect(Math.min(columns * (rows - 1), rows * (columns - 1))).toBeLessThan(count);
  }
});

test("two trees stand side by side on a wide screen, and stacked on a tall one", () => {
  expect(tiling(2, { width: 1600, height: 900 }, 1.25).columns).toBe(2);
  expect(tiling(2, { width: 900, height: 1600 }, 1.25).columns).toBe(1);
});
