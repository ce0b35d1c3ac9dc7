import type { Schemas, Tree } from "../../api/types";
import { isSplit } from "../../tree/paths";

type Visit = Schemas["Visit"];

export type Step = {
  kind: "look" | "sort" | "slide" | "pick" | "stop" | "done" | "best";
  visit: Visit;
  /** For `sort` and `slide`. */
  feature?: string;
  /** How long it lasts while the replay plays, in milliseconds. */
  lasts: number;
};

/** Where a replay stands, and since when, by `serverNow`. */
export type Cue = { step: number; playing: boolean; since: number };

/** The first feature is tried slowly enough to follow; later the class knows what is coming. */
export function stepsOf(visits: readonly Visit[]): Step[] {
  const [root] = visits;
  if (!root) return [];
  const steps = visits.flatMap((visit): Step[] => {
    const tries = visit.features.flatMap((feature, index): Step[] => {
      const slide = { kind: "slide", visit, feature } as const;
      if (visit !== root) return [{ ...slide, lasts: 2600 }];
      if (index > 0) return [{ ...slide, lasts: 4200 }];
      return [
        { kind: "sort", visit, feature, lasts: 3500 },
        { ...slide, lasts: 9000 },
      ];
    });
    const look: Step[] = tries.length ? [{ kind: "look", visit, lasts: 3500 }] : [];
    return [...look, ...tries, { kind: visit.stopped ? "stop" : "pick", visit, lasts: 4000 }];
  });
  return [
    ...steps,
    { kind: "done", visit: root, lasts: 5000 },
    { kind: "best", visit: root, lasts: Infinity },
  ];
}

/** The step that is on at `now`, and how long it will still last. */
export function stepAt(steps: readonly Step[], cue: Cue, now: number) {
  let index = Math.max(0, Math.min(cue.step, steps.length - 1));
  if (!cue.playing) return { index, left: Infinity };
  let left = (steps[index]?.lasts ?? Infinity) - (now - cue.since);
  while (left <= 0) left += steps[++index]?.lasts ?? Infinity;
  return { index, left };
}

/** The tree as far as these steps have grown it. Only a finished leaf counts as `chosen`. */
export function grownBy(steps: readonly Step[], tree: Tree): Tree {
  const decided = new Set(
    steps.filter(({ kind }) => kind === "pick" || kind === "stop").map(({ visit }) => visit.path),
  );
  function cut(node: Tree, path: string): Tree {
    if (!decided.has(path)) return { label: "", chosen: false, counts: node.counts };
    if (!isSplit(node)) return { ...node, chosen: true };
    return { ...node, yes: cut(node.yes, `${path}y`), no: cut(node.no, `${path}n`) };
  }
  return cut(tree, "");
}
