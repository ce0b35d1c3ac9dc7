type Size = { width: number; height: number };

/** The grid that gives each of `count` tiles the largest box of this shape (width by height). */
export function tiling(count: number, room: Size, shape: number) {
  let best = { columns: 1, rows: 1, width: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const width = Math.min(room.width / columns, (room.height / rows) * shape);
    if (width > best.width) best = { columns, rows, width };
  }
  return best;
}
