/** The socket and REST overtake each other, so the dashboard keeps the newest of each part. */
import type { Group, Lesson } from "./context";

type Board = Group["board"];

export function isNewer(board: Board, other: Board): boolean {
  return (board.lesson_revision - other.lesson_revision || board.revision - other.revision) > 0;
}

function withNewerBoard(group: Group, board: Board, changed: string): Group {
  if (!isNewer(board, group.board)) return group;
  if (board.revision === group.board.revision) return { ...group, board };
  return { ...group, board, changed, changed_since: group.handed_in };
}

export function withBoard(lesson: Lesson, groupId: string, board: Board, at: string): Lesson {
  const groups = lesson.groups.map((g) => (g.id === groupId ? withNewerBoard(g, board, at) : g));
  return { ...lesson, groups };
}

export function newest(known: Lesson | undefined, read: Lesson): Lesson {
  if (!known) return read;
  if (known.revision > read.revision) return known;
  const groups = read.groups.map((group) => {
    const before = known.groups.find(({ id }) => id === group.id);
    return before ? withNewerBoard(group, before.board, before.changed) : group;
  });
  return { ...read, groups };
}
