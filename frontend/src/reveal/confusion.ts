import type { Schemas } from "../api/types";

export type Confusion = Pick<Schemas["Results"], "labels" | "confusion">;

/** With more labels than this, a list by label says more than the matrix. */
export const FEW_LABELS = 4;

/** How a tree did on each label that has test cards, the commonest first. */
export function byLabel({ labels, confusion }: Confusion) {
  return labels
    .map((label, row) => {
      const cells = labels.map((said, column) => ({ said, count: confusion[row]?.[column] ?? 0 }));
      const wrong = cells.filter(({ said, count }) => count && said !== label);
      return {
        label,
        right: cells[row]?.count ?? 0,
        total: cells.reduce((sum, { count }) => sum + count, 0),
        /** What the tree most often says instead. */
        mixUp: wrong.sort((a, b) => b.count - a.count)[0],
      };
    })
    .filter(({ total }) => total)
    .sort((a, b) => b.total - a.total);
}
