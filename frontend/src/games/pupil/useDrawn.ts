import { useMemo } from "react";
import { usePupil, useSynced } from "../../board/pupil";
import { type Drawn, type Table, withAnswer } from "../table";

/** The group's tree and table, with this pupil's answers in before they are confirmed. */
export function useDrawn(): Drawn {
  const { sync, board } = usePupil();
  const pending = useSynced(sync, "pending");
  return useMemo(() => {
    const answers = pending.filter((command) => command.type === "answer");
    return { tree: board.tree, table: answers.reduce(withAnswer, board.table as Table) };
  }, [board, pending]);
}
