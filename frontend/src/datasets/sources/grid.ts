/** The cells of the small editor, header first, and how they reach the server's one reader. */
export type Grid = string[][];

const KEPT = "treeroom.typedCards";

export function fileOfText(text: string, name: string): File {
  // The mark leaves the server no encoding to guess.
  return new File([`\ufeff${text}`], `${name}.txt`);
}

export function textOfGrid(grid: Grid): string {
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
  return grid.map((row) => row.map(quoted).join("\t")).join("\n");
}

/** With `block` written from that cell on. It grows to fit, and ends in one empty row. */
export function written(grid: Grid, top: number, left: number, block: Grid): Grid {
  const width = Math.max(grid[0]?.length ?? 0, ...block.map((row) => left + row.length));
  const rows = Array.from({ length: Math.max(grid.length, top + block.length) }, (_, y) =>
    Array.from({ length: width }, (_, x) => block[y - top]?.[x - left] ?? grid[y]?.[x] ?? ""),
  );
  return rows.at(-1)?.some(Boolean) ? [...rows, Array(width).fill("")] : rows;
}

export const EMPTY_GRID: Grid = written([], 5, 3, [[""]]);

/** What was typed outlasts a reload and a look at the preview. */
export function keptGrid(): Grid {
  return JSON.parse(sessionStorage.getItem(KEPT) ?? "null") ?? EMPTY_GRID;
}

export function keepGrid(grid: Grid): void {
  sessionStorage.setItem(KEPT, JSON.stringify(grid));
}
