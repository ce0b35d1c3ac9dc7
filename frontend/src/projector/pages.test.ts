import { expect, test } from "vitest";
import { paginate } from "./pages";

const upTo = (length: number) => Array.from({ length }, (_, at) => at);

test.each([
  [0, [0]],
  [12, [12]],
  [13, [7, 6]],
  [30, [8, 7, 8, 7]],
])("%i groups fill pages of %j, and none is left out", (count, sizes) => {
  const pages = paginate(upTo(count));

  expect(pages.map((page) => page.length)).toEqual(sizes);
  expect(pages.flat()).toEqual(upTo(count));
});
