/** Reading a lesson. Whatever is kept under `["lesson", id, …]` is read again when it changes. */
import { keepPreviousData, queryOptions, replaceEqualDeep, useQuery } from "@tanstack/react-query";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { setClock } from "../../sync/clock";
import { about } from "../shell/lists";
import { everyPage, queryClient, useAction } from "../shell/queries";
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

function readCards(id: string, query: { page?: number; page_size: number; set?: "training" }) {
  return unwrap(teacherApi.GET("/api/v1/lessons/{id}/cards/", { params: { path: { id }, query } }));
}

const BY_VERSION = { staleTime: Number.POSITIVE_INFINITY, placeholderData: keepPreviousData };

/** The features, the labels and the `count` of training cards, without the cards. */
export function useLegend({ id, cards_version }: Lesson) {
  return useQuery({
    queryKey: ["legend", id, cards_version],
    queryFn: () => readCards(id, { set: "training", page_size: 1 }),
    ...BY_VERSION,
  });
}

/** Training cards, then test cards in the order of turning. They can weigh megabytes. */
export function useCards() {
  const { id, cards_version } = useLesson().lesson;
  return useQuery({
    queryKey: ["cards", id, cards_version],
    queryFn: () => everyPage((page) => readCards(id, { page, page_size: 20_000 })),
    gcTime: 60_000,
    ...BY_VERSION,
  });
}

export function useClass() {
  const id = useLesson().lesson.class_id;
  const queryFn = () => unwrap(teacherApi.GET("/api/v1/classes/{id}/", about(id)));
  return useQuery({ queryKey: ["classes", id], queryFn }).data;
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
