/**
 * Sorted cards lie in a cascade: each a step further right than the last and a row further down,
 * starting again at the top. So forty fit a tablet, yet one upright line parts yes from no, and
 * each card hops over that line as it passes.
 */

export interface Size {
  width: number;
  height: number;
}

export interface Cascade {
  card: Size;
  /** The top left corner of the card with this rank, when `yes` cards lie left of the divider. */
  place: (rank: number, yes: number) => { x: number; y: number };
  divider: (yes: number) => number;
}

const TARGET = 44;
const ROOMY = 54;
const LEAST_HEIGHT = 46;
const SPACE = 4;
const MARGIN = 8;
const LANE = 18;

function cardWidth(count: number, rows: number, width: number): number {
  const step = (width - 2 * MARGIN - LANE + 2 * SPACE) / (count + 2 * rows - 2);
  return rows * step - SPACE;
}

function fewestRows(count: number, width: number): number {
  let rows = 1;
  while (rows < count && cardWidth(count, rows, width) < TARGET) rows++;
  return rows;
}

/** The height below which some card would be too small to tap. */
export function leastHeight(count: number, width: number): number {
  return fewestRows(count, width) * (LEAST_HEIGHT + SPACE) - SPACE + 2 * MARGIN;
}

export function cascade(count: number, room: Size, widest: number): Cascade {
  const sizeAt = (rows: number): Size => {
    const width = Math.min(cardWidth(count, rows, room.width), widest);
    const height = (room.height - 2 * MARGIN + SPACE) / rows - SPACE;
    return { width: Math.min(width, height * 1.7), height: Math.min(height, width * 1.3) };
  };
  const area = ({ width, height }: Size) => (height < LEAST_HEIGHT ? 0 : width * height);
  let rows = fewestRows(count, room.width);
  while (rows < count && area(sizeAt(rows + 1)) > area(sizeAt(rows)) * 1.05) rows++;

  const card = sizeAt(rows);
  const free = room.width - 2 * MARGIN - LANE - 2 * card.width;
  const step = Math.min(free / Math.max(count - 2, 1), card.width + SPACE);
  // The first card of the no side moves on until it clears the last of the yes side.
  const hop = card.width + LANE - step;
  const left = (room.width - (count - 1) * step - hop - card.width) / 2;
  const top = (room.height - rows * (card.height + SPACE) + SPACE) / 2;
  return {
    card,
    // Between two pixels a card would be blurred, and dearer to draw.
    place: (rank, yes) => ({
      x: Math.round(left + rank * step + (rank < yes ? 0 : hop)),
      y: Math.round(top + (rank % rows) * (card.height + SPACE)),
    }),
    divider: (yes) => left + (yes - 1) * step + card.width + LANE / 2,
  };
}

/** The largest cards that fit the room in plain rows. */
export function grid(count: number, room: Size, widest: number) {
  const rowsAt = (width: number) =>
    Math.ceil(count / Math.max(1, Math.floor((room.width - 2 * MARGIN + SPACE) / (width + SPACE))));
  const heightAt = (width: number) => (room.height - 2 * MARGIN + SPACE) / rowsAt(width) - SPACE;
  let width = widest;
  while (width > ROOMY && heightAt(width) < width * 0.9) width--;
  return {
    card: { width, height: Math.min(Math.max(heightAt(width), ROOMY), width * 1.3) },
    leastHeight: rowsAt(ROOMY) * (ROOMY + SPACE) - SPACE + 2 * MARGIN,
  };
}
