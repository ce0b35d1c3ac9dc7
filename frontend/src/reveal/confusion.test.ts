import { expect, test } from "vitest";
import { byLabel } from "./confusion";

test("labels are listed by size, each with its commonest mix-up", () => {
  const confusion = [
    [2, 0, 0],
    [1, 5, 3],
    [0, 0, 0],
  ];

  expect(byLabel({ labels: ["a", "b", "c"], confusion })).toEqual([
    { label: "b", right: 5, total: 9, mixUp: { said: "c", count: 3 } },
    { label: "a", right: 2, total: 2, mixUp: undefined },
  ]);
});
