import { expect, test } from "vitest";
import type { FeatureSplits } from "../api/types";
import { curveOf } from "./Curve";

const gaining = (...gains: number[]) =>
  ({ gaps: gains.map((gain) => ({ gain })) }) as FeatureSplits;

test("beside a strong feature, a weak one's curve stays low", () => {
  const [weak, strong] = [gaining(0, 0.1), gaining(0.2, 0.4)];

  expect(curveOf(weak, "gini")).toEqual([0, 1]);
  expect(curveOf(weak, "gini", [weak, strong])).toEqual([0, 0.25]);
});

test("a feature that gains nothing lies flat", () => {
  expect(curveOf(gaining(0, 0), "entropy")).toEqual([0, 0]);
});
