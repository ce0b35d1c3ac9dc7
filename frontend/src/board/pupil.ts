import { createContext, useContext, useSyncExternalStore } from "react";
import { type Api, unwrap } from "../api/client";
import type { Admission, Board, Card, GroupView } from "../api/types";
import type { Deck } from "../cards/deck";
import type { GroupState, GroupSync } from "../sync/group";

export type Cards = Deck & { training: Card[]; turned: Card[]; byId: Map<number, Card> };

/** Everything that a screen of the pupil's page can count on. */
export type Pupil = {
  seat: Admission;
  api: Api;
  /** The path parameters of any call under `groups/{id}/`. */
  group: { path: { id: string } };
  sync: GroupSync;
  view: GroupView;
  board: Board;
  cards: Cards;
  leave: () => void;
};

export const PupilContext = createContext<Pupil | null>(null);

export function usePupil(): Pupil {
  return useContext(PupilContext) as Pupil;
}

/** One part of the sync's state, so that a teammate's drag redraws only what shows it. */
export function useSynced<Key extends keyof GroupState>(sync: GroupSync, key: Key) {
  return useSyncExternalStore(sync.subscribe, () => sync.state[key]);
}

export async function fetchCards(api: Api, lessonId: string): Promise<Cards> {
  const all: Card[] = [];
  for (let page = 1; ; page++) {
    const params = { path: { id: lessonId }, query: { page, page_size: 20_000 } };
    const { results, next, features, labels } = await unwrap(
      api.GET("/api/v1/lessons/{id}/cards/", { params }),
    );
    for (const card of results) all.push(card);
    if (next) continue;
    return {
      features,
      labels,
      training: all.filter((card) => card.set === "training"),
      turned: all.filter((card) => card.set === "test"),
      byId: new Map(all.map((card) => [card.id, card])),
    };
  }
}
