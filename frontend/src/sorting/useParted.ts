import { type ReactNode, useMemo } from "react";
import type { Answer } from "../api/types";

/** What each side says, if that may be seen. */
export type Says = Record<Answer, string | undefined>;

/**
 * The first `yes` cards as drawn for the yes side, and the rest as for the no side. Both drawings
 * are kept, so at a new gap React meets the same elements again and skips all but the few that cross.
 */
export function useParted(
  draw: (side: Answer, says: string | undefined) => ReactNode[],
  says: Says,
  yes: number,
): ReactNode[] {
  const asYes = useMemo(() => draw("yes", says.yes), [draw, says.yes]);
  const asNo = useMemo(() => draw("no", says.no), [draw, says.no]);
  return asYes.slice(0, yes).concat(asNo.slice(yes));
}
