import { createContext, useContext, useSyncExternalStore } from "react";
import type { Api } from "../api/client";
import type { Admission, Board, GroupView } from "../api/types";
import type { Cards } from "../cards/useCards";
import type { GroupState, GroupSync } from "../sync/group";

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
