import type { Size } from "./layout";

/** These agree with `.drawing` in TreeView.module.css. */
const FONT_SIZE = 16;
export const LINE_HEIGHT = 19;
/** Only a word longer than this is broken. */
const LONGEST_WORD = 200;

let pen: CanvasRenderingContext2D | undefined;

export function widthOf(text: string): number {
  if (!pen) {
    pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    pen.font = `700 ${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  }
  return Math.ceil(pen.measureText(text).width) + 1;
}

/** The room that a title takes when it wraps at `limit`. A long title gets more than that. */
export function measureTitle(title: string, limit: number): Size {
  const words = title.split(" ");
  const wanted = Math.max(widthOf(title) / 3, ...words.map(widthOf));
  const room = Math.max(limit, Math.min(wanted, LONGEST_WORD));
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const widths = lines.map(widthOf);
  const count = widths.reduce((sum, width) => sum + Math.ceil(width / room), 0);
  return { width: Math.min(room, Math.max(...widths)), height: count * LINE_HEIGHT };
}
