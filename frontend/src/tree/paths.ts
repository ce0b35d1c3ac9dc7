import type { Answer, Counts, Question, Split, Tree } from "../api/types";

export function isSplit(tree: Tree): tree is Split {
  return "feature" in tree;
}

export function answerOf(step: string): Answer {
  return step === "y" ? "yes" : "no";
}

/** Undefined where the path runs past a leaf. */
export function nodeAt(tree: Tree, path: string): Tree | undefined {
  let node = tree;
  for (const step of path) {
    if (!isSplit(node)) return undefined;
    node = node[answerOf(step)];
  }
  return node;
}

/** The questions on the way to a node, each with the answer taken, as far as the tree goes. */
export function stepsTo(tree: Tree, path: string): { question: Split; answer: Answer }[] {
  const [step] = path;
  if (!step || !isSplit(tree)) return [];
  const answer = answerOf(step);
  return [{ question: tree, answer }, ...stepsTo(tree[answer], path.slice(1))];
}

/** Every node: parents first, yes before no. */
export function nodesOf(tree: Tree, path = ""): { path: string; node: Tree }[] {
  const below = isSplit(tree)
    ? [...nodesOf(tree.yes, `${path}y`), ...nodesOf(tree.no, `${path}n`)]
    : [];
  return [{ path, node: tree }, ...below];
}

export function questionsIn(tree: Tree): number {
  return isSplit(tree) ? 1 + questionsIn(tree.yes) + questionsIn(tree.no) : 0;
}

export function depthOf(tree: Tree): number {
  return isSplit(tree) ? 1 + Math.max(depthOf(tree.yes), depthOf(tree.no)) : 0;
}

export function total(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** The same for two questions exactly when they ask the same. */
export function questionKey({ feature, threshold, values }: Question): string {
  return JSON.stringify([feature, values ? [...values].sort() : threshold]);
}
