import { useQuery } from "@tanstack/react-query";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { about } from "../../teacher/shell/lists";
import { queryClient } from "../../teacher/shell/queries";

export type ThingSet = Schemas["ThingSetInfo"];
export type Item = Schemas["ItemInfo"];

export const SETS = ["thing sets"];

/** A teacher's sets fit on one page. */
export function useSets() {
  return useQuery({
    queryKey: SETS,
    queryFn: async () => (await unwrap(teacherApi.GET("/api/v1/thing-sets/"))).results,
  });
}

/** Changes take turns, so that the answer that is kept is always the newest. */
let line: Promise<unknown> = Promise.resolve();

export function keep(change: () => Promise<ThingSet>): Promise<ThingSet> {
  const done = line.then(change).then((changed) => {
    queryClient.setQueryData<ThingSet[]>(SETS, (sets = []) =>
      sets.some(({ id }) => id === changed.id)
        ? sets.map((set) => (set.id === changed.id ? changed : set))
        : [changed, ...sets],
    );
    return changed;
  });
  line = done.catch(() => {});
  return done;
}

export function addItem(set: ThingSet, body: Schemas["NewItem"]) {
  return unwrap(teacherApi.POST("/api/v1/thing-sets/{id}/things/", { ...about(set.id), body }));
}

export function removeItem(item: Item) {
  return unwrap(teacherApi.DELETE("/api/v1/things/{id}/", about(item.id)));
}

export function putPhoto(item: Item, file: File) {
  const form = new FormData();
  form.set("file", file);
  const request = { ...about(item.id), body: {}, bodySerializer: () => form };
  return unwrap(teacherApi.PUT("/api/v1/things/{id}/photo/", request));
}
