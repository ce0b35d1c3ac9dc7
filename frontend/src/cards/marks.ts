/** How a label looks. `path` fits −10…10 on both axes, for SVG (even-odd) and `Path2D` alike. */
export type Mark = { path: string; colour: string; soft: string };

const circle = (r: number) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
const CIRCLE = circle(9);
const SQUARE = "M-8-8H8V8H-8Z";
const SHAPES = [
  CIRCLE,
  SQUARE,
  "M0-10L10 8H-10Z",
  "M0-10L10 0L0 10L-10 0Z",
  "M0-10L3.2-3.9L10-2.7L5.2 2.2L6.2 9L0 6L-6.2 9L-5.2 2.2L-10-2.7L-3.2-3.9Z",
  "M-4-10H4V-4H10V4H4V10H-4V4H-10V-4H-4Z",
  "M0 10L10-8H-10Z",
  "M0 9.5L-8.5 0A5.3 5.3 0 0 1 0-6A5.3 5.3 0 0 1 8.5 0Z",
  "M-9-9H9L4 0L9 9H-9L-4 0Z",
  "M-10 7V3A10 10 0 0 1 10 3V7Z",
  "M-10-10H2L10 0L2 10H-10L-5 0Z",
  "M0-10L6.3-1A7 7 0 1 1-6.3-1Z",
  "M-4-8H10L4 8H-10Z",
];
// Under the even-odd rule this leaves a hole.
const HOLE = circle(3);
// None is the training blue or the test yellow, and all stand out on white.
const COLOURS = [
  "#7a4cc9",
  "#d9620f",
  "#0b8793",
  "#c93a86",
  "#5e8412",
  "#8a5a36",
  "#39456b",
  "#c7352b",
  "#1f8a4c",
  "#6f7378",
];

function mark(path: string, colour: string): Mark {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return { path, colour, soft: `rgb(${channels.map((c) => Math.round(c * 0.14 + 219)).join()})` };
}

export const NO_MARK = mark(circle(6), "#8b8370");

/** A mark for each label: 26 differ in shape. Yes and no are the green and the red clip. */
export function marksFor(labels: readonly string[]): Map<string, Mark> {
  if (labels.every((label) => label === "yes" || label === "no")) {
    return new Map([
      ["yes", mark(CIRCLE, "#1f9150")],
      ["no", mark(SQUARE, "#d13b2f")],
    ]);
  }
  return new Map(
    labels.map((label, at) => {
      const hole = Math.floor(at / SHAPES.length) % 2 ? HOLE : "";
      const shape = SHAPES[at % SHAPES.length] as string;
      return [label, mark(shape + hole, COLOURS[at % COLOURS.length] as string)];
    }),
  );
}
