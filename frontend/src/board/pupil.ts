import { createContext, useContext, useMemo, useSyncExternalStore } from "react";
import type { Api } from "../api/client";
import type { Admission, Board, GroupView, Teammate } from "../api/types";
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

/** What a component shows of the teammates who are present. A drag redraws it only if that changes. */
export function useTeammates<Shown>(pick: (teammates: Teammate[]) => Shown): Shown {
  const { sync, seat } = usePupil();
  const shown = useSyncExternalStore(sync.subscribe, () =>
    JSON.stringify(pick(sync.state.present.filter(({ id }) => id !== seat.pupil_id))),
  );
  return useMemo(() => JSON.parse(shown), [shown]);
}
