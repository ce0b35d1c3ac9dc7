import { expect, test } from "vitest";
import { FORMATS, parseNumber } from "./format";

const THRESHOLDS = [0, 8, 0.15, -2.5, 1500, 12345.678, 0.1 + 0.2, 1e-7, 1e21, 123456789.123456];

test.each(["en", "de"] as const)("a threshold shown in %s reads back as itself", (language) => {
  for (const value of THRESHOLDS) expect(parseNumber(FORMATS[language].number(value))).toBe(value);
});

test("German has a decimal comma, and no point that could be taken for one", () => {
  expect([4.9, 1500, 25000].map(FORMATS.de.number)).toEqual(["4,9", "1500", "25\u202f000"]);
});

test("a number may be typed with a point or a comma", () => {
  expect(["4.5", "4,5", " ,5", "−3", "7."].map(parseNumber)).toEqual([4.5, 4.5, 0.5, -3, 7]);
});

test.each(["", "-", "1,2,3", "1.000,5", "0x10", "Infinity", "8 g", "9".repeat(400)])(
  "%s is no number",
  (typed) => expect(parseNumber(typed)).toBeNull(),
);
