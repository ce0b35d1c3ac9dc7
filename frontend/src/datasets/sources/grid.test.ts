import { expect, test } from "vitest";
import { textOfGrid, written } from "./grid";

test("a pasted block grows the grid, which keeps an empty row to type in", () => {
  const grid = [
    ["a", "b"],
    ["1", ""],
  ];

  expect(written(grid, 1, 1, [["2", "3"], ["4"]])).toEqual([
    ["a", "b", ""],
    ["1", "2", "3"],
    ["", "4", ""],
    ["", "", ""],
  ]);
});

test("quotes and tabs stay inside their cell", () => {
  expect(textOfGrid([['5" nail', "a\tb"]])).toBe('"5"" nail"\t"a\tb"');
});
