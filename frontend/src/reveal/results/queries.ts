import { unwrap } from "../../api/client";
import type { paths } from "../../api/schema";
import { useFetched } from "../../api/useFetched";
import { usePupil } from "../../board/pupil";

export type WalkFilter = NonNullable<
  paths["/api/v1/groups/{id}/walks/"]["get"]["parameters"]["query"]
>;

/** The group's ranked tree beside the computer's. */
export function useResults() {
  const { api, group, view } = usePupil();
  return useFetched(view.lesson.cards_version, () =>
    unwrap(api.GET("/api/v1/groups/{id}/results/", { params: group })),
  );
}

/** Turned test cards with where they end in that tree, the last turned first. */
export function useWalks(query: WalkFilter) {
  const { api, group, view } = usePupil();
  return useFetched(JSON.stringify([view.lesson.cards_version, query]), () =>
    unwrap(api.GET("/api/v1/groups/{id}/walks/", { params: { ...group, query } })),
  );
}
