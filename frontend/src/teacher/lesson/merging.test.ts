import { expect, test } from "vitest";
import type { Group, Lesson } from "./context";
import { newest, withBoard } from "./merging";

const board = (revision: number, lesson_revision = 0) =>
  ({ revision, lesson_revision }) as Group["board"];

function lesson(revision: number, boardRevision: number, more: object = {}): Lesson {
  const group = { id: "g", handed_in: true, changed_since: false, changed: "then", ...more };
  return { revision, groups: [{ ...group, board: board(boardRevision, revision) }] } as Lesson;
}

test("a reading that the socket overtook keeps the newer board and brings the rest", () => {
  const known = withBoard(lesson(0, 4), "g", board(5), "now");

  expect(newest(known, lesson(0, 4, { needs_help: true })).groups[0]).toMatchObject({
    board: { revision: 5 },
    changed: "now",
    changed_since: true,
    needs_help: true,
  });
});

test("an older board or lesson changes nothing", () => {
  const known = lesson(2, 4);

  expect(withBoard(known, "g", board(3, 2), "now")).toEqual(known);
  expect(newest(known, lesson(1, 4))).toBe(known);
});

test("new counts after a change of labels are no work by the group", () => {
  expect(withBoard(lesson(0, 4), "g", board(4, 1), "now").groups[0]).toMatchObject({
    board: { lesson_revision: 1 },
    changed: "then",
    changed_since: false,
  });
});
