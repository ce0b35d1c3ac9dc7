/** Reading a lesson. Whatever is kept under `["lesson", id, …]` is read again when it changes. */
import { keepPreviousData, queryOptions, replaceEqualDeep } from "@tanstack/react-query";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { about } from "../shell/lists";
import { everyPage, queryClient, useAction } from "../shell/queries";
import { setClock } from "./clock";
import { type Group, type Lesson, type LessonChange, useLesson } from "./context";
import { newest } from "./merging";

export const lessonKey = (id: string) => ["lesson", id];

export function lessonQuery(id: string) {
  return queryOptions({
    queryKey: lessonKey(id),
    async queryFn() {
      const lesson = await unwrap(teacherApi.GET("/api/v1/lessons/{id}/", about(id)));
      setClock(lesson.now);
      return lesson as Lesson; // openapi-fetch widens tuples to lists
    },
    structuralSharing: (known, read) =>
      replaceEqualDeep(known, newest(known as Lesson | undefined, read as Lesson)),
    // Tablets without a socket announce nothing: they only leave the time of their last poll.
    refetchInterval: 15_000,
  });
}

export function cardsQuery({ id, cards_version }: Lesson) {
  function read(page: number) {
    const params = { path: { id }, query: { page, page_size: 20_000 } };
    return unwrap(teacherApi.GET("/api/v1/lessons/{id}/cards/", { params }));
  }
  return queryOptions({
    queryKey: ["cards", id, cards_version],
    async queryFn() {
      const first = await read(1);
      const rest = first.next ? await everyPage(read, 2) : [];
      return { ...first, results: first.results.concat(rest) };
    },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}

export async function changeLesson(id: string, body: LessonChange): Promise<void> {
  const lesson = await unwrap(teacherApi.PATCH("/api/v1/lessons/{id}/", { ...about(id), body }));
  queryClient.setQueryData(lessonKey(id), lesson);
}

export function changeGroup(id: string, body: Schemas["GroupChange"]) {
  return unwrap(teacherApi.PATCH("/api/v1/groups/{id}/", { ...about(id), body }));
}

/** An action after which the lesson in hand is read again, without waiting for the socket. */
export const useLessonAction: typeof useAction = (act, options) =>
  useAction(act, { ...options, outdates: [lessonKey(useLesson().lesson.id)] });

export function useGroupChange(group: Group) {
  return useLessonAction((body: Schemas["GroupChange"]) => changeGroup(group.id, body));
}
