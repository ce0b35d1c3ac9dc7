import marks from "../../../fixtures/marks.json";

/** How a label looks. `path` fits −10…10 on both axes, for SVG (even-odd) and `Path2D` alike. */
export type Mark = { path: string; colour: string; soft: string };

// Printouts use the same file. Under the even-odd rule `hole` leaves a hole. No colour is the
// training blue or the test yellow, and all stand out on white.
const { shapes, hole, dot, colours, clips } = marks;

function mark(path: string, colour: string): Mark {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return { path, colour, soft: `rgb(${channels.map((c) => Math.round(c * 0.14 + 219)).join()})` };
}

export const NO_MARK = mark(dot, "#8b8370");

/** A mark for each label: 26 differ in shape. Yes and no are the green and the red clip. */
export function marksFor(labels: readonly string[]): Map<string, Mark> {
  if (labels.every((label) => label === "yes" || label === "no")) {
    return new Map([
      ["yes", mark(shapes[0] as string, clips.yes)],
      ["no", mark(shapes[1] as string, clips.no)],
    ]);
  }
  return new Map(
    labels.map((label, at) => {
      const holed = Math.floor(at / shapes.length) % 2 ? hole : "";
      const shape = shapes[at % shapes.length] as string;
      return [label, mark(shape + holed, colours[at % colours.length] as string)];
    }),
  );
}
