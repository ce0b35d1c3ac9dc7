import type { Answer, Schemas, Tree } from "../api/types";
import { isSplit, nodeAt, nodesOf } from "../tree/paths";

export type Table = Schemas["TableState"];
export type Thing = Schemas["PlacedThing"];
export type OwnQuestion = Schemas["OwnQuestion"];
/** A tree with the table that it was built from. */
export type Drawn = Schemas["GameTree"];
/** For one card, by question. */
export type Answers = Record<string, Answer>;

export const ANSWERS = ["yes", "no"] as const;
export const MAX_QUESTION = 80;
export const MAX_NAME = 40;

export function answerOf(question: OwnQuestion, card: number): Answer | null {
  return ANSWERS.find((side) => question[side].includes(card)) ?? null;
}

export function questionAt({ tree, table }: Drawn, path: string): OwnQuestion | undefined {
  const node = nodeAt(tree, path);
  return table.questions.find(({ text }) => node && isSplit(node) && text === node.feature);
}

export function isAsked(tree: Tree, { text }: OwnQuestion): boolean {
  return nodesOf(tree).some(({ node }) => isSplit(node) && node.feature === text);
}

/** On a leaf, or waiting at a question. */
export function restingAt(table: Table, path: string): Thing[] {
  return table.things.filter((thing) => thing.path === path);
}

export function passing(table: Table, path: string): Thing[] {
  return table.things.filter((thing) => thing.path.startsWith(path));
}

/** The things that wait for an answer or share a leaf, from the top of the tree down. */
export function unfinished(drawn: Drawn): Thing[] {
  return nodesOf(drawn.tree).flatMap(({ path, node }) => {
    const here = restingAt(drawn.table, path);
    return isSplit(node) || here.length > 1 ? here : [];
  });
}

export function gapsIn({ things, questions }: Table): number {
  return questions.reduce((gaps, { yes, no }) => gaps + things.length - yes.length - no.length, 0);
}

/** How far these answers lead, the questions on the way, and the one that is open, if any. */
export function walk(drawn: Drawn, answers: Answers) {
  const asked: OwnQuestion[] = [];
  for (let path = ""; ; ) {
    const open = questionAt(drawn, path);
    const answer = open && answers[open.id];
    if (!open || !answer) return { path, asked, open };
    asked.push(open);
    path += answer[0];
  }
}

/** Whether the card got to its leaf only with answers that were given once its name was out. */
export function isLate(drawn: Drawn, { answers, late }: Schemas["TestedThing"]): boolean {
  return walk(drawn, answers).asked.some(({ id }) => late.includes(id));
}

/** Whatever a pupil typed, as a question. */
export function asQuestion(text: string): string {
  return text.replace(/\??$/, "?");
}

/** Shows an answer at once, while it is still on its way to the server. */
export function withAnswer(table: Table, given: Schemas["AnswerCommand"]): Table {
  const { question, card, answer } = given;
  const side = (cards: number[], name: Answer) => [
    ...cards.filter((other) => other !== card),
    ...(name === answer ? [card] : []),
  ];
  const questions = table.questions.map((each) =>
    each.id === question ? { ...each, yes: side(each.yes, "yes"), no: side(each.no, "no") } : each,
  );
  return { ...table, questions };
}
