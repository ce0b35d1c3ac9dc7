import { useMemo } from "react";
import { type Api, unwrap } from "../api/client";
import type { Card, GroupView } from "../api/types";
import { useFetched } from "../api/useFetched";
import type { Deck } from "./deck";

export type Cards = Deck & { training: Card[]; turned: Card[]; byId: Map<number, Card> };

const NO_CARDS: Card[] = [];

async function fetchCards(api: Api, id: string, set: Card["set"]) {
  let cards: Card[] = [];
  for (let page = 1; ; page++) {
    const params = { path: { id }, query: { set, page, page_size: 20_000 } };
    const answer = await unwrap(api.GET("/api/v1/lessons/{id}/cards/", { params }));
    cards = cards.concat(answer.results);
    if (!answer.next) return { cards, features: answer.features, labels: answer.labels };
  }
}

/** The group's cards. Turning a test card does not fetch thousands of training cards again. */
export function useCards(api: Api, id: string, lesson: GroupView["lesson"] | undefined) {
  const blue = useFetched(lesson?.training_version ?? null, () => fetchCards(api, id, "training"));
  const anyTurned = Boolean(lesson?.round.turned);
  const yellow = useFetched(lesson && anyTurned ? lesson.cards_version : null, () =>
    fetchCards(api, id, "test"),
  );
  const training = blue.latest;
  const test = anyTurned ? yellow.latest : undefined;

  const cards = useMemo((): Cards | undefined => {
    if (!training) return undefined;
    // A test card may bring a label or a category that no training card has.
    const { features, labels } = test ?? training;
    const turned = test?.cards ?? NO_CARDS;
    const byId = new Map([...training.cards, ...turned].map((card) => [card.id, card]));
    return { features, labels, training: training.cards, turned, byId };
  }, [training, test]);
  return { cards, error: blue.error };
}
