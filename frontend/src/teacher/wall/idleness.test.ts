import { expect, test } from "vitest";
import type { Group } from "../lesson/context";
import { minutesStuck, wind } from "./idleness";

const at = (minute: number) => Date.UTC(2027, 0, 4, 9, minute);

function group(changed: number, more: object = {}, board: object = {}): Group {
  const fields = { id: "g", changed: new Date(at(changed)).toISOString(), ...more };
  return { ...fields, board: { revision: 2, errors: 5, ...board } } as Group;
}

/** A group that has been able to work since minute 0. */
const stuckAt = (one: Group, minute: number) =>
  minutesStuck(one, wind(new Map(), [one], at(0)), at(minute));

test("a group is stuck four minutes after its last change", () => {
  expect([stuckAt(group(3), 6), stuckAt(group(3), 7), stuckAt(group(3), 12)]).toEqual([0, 4, 9]);
});

test("a group that has finished is not stuck, unless it went on after handing in", () => {
  expect(stuckAt(group(0, {}, { errors: 0 }), 10)).toBe(0);
  expect(stuckAt(group(0, { handed_in: true }), 10)).toBe(0);
  expect(stuckAt(group(0, { handed_in: true, changed_since: true }), 10)).toBe(10);
});

test("a pause does not count", () => {
  const idle = group(0);
  const paused = wind(wind(new Map(), [idle], at(0)), [], at(2));
  const resumed = wind(paused, [idle], at(10));

  expect(minutesStuck(idle, paused, at(9))).toBe(0);
  expect(minutesStuck(idle, wind(resumed, [idle], at(13)), at(13))).toBe(0);
  expect(minutesStuck(idle, wind(resumed, [idle], at(14)), at(14))).toBe(4);
});

test("a page that has just opened trusts today's last change, but not last week's", () => {
  const onOpening = (one: Group) => minutesStuck(one, wind(null, [one], at(6)), at(6));

  expect([onOpening(group(0)), onOpening(group(-7 * 24 * 60))]).toEqual([6, 0]);
});
