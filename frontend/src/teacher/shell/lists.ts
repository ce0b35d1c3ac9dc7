/** The lists that several pages read. */
import { useQuery } from "@tanstack/react-query";
import { teacherApi, unwrap } from "../../api/client";
import { everyPage } from "./queries";

export const paging = (page: number) => ({ params: { query: { page, page_size: 1000 } } });

export function useTemplates() {
  return useQuery({
    queryKey: ["templates"],
    queryFn: () => everyPage((page) => unwrap(teacherApi.GET("/api/v1/templates/", paging(page)))),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function useClasses() {
  return useQuery({
    queryKey: ["classes"],
    queryFn: () => everyPage((page) => unwrap(teacherApi.GET("/api/v1/classes/", paging(page)))),
  });
}

export function useTeachers() {
  return useQuery({
    queryKey: ["teachers"],
    queryFn: () => everyPage((page) => unwrap(teacherApi.GET("/api/v1/teachers/", paging(page)))),
  });
}

/** The newest first. */
export function useLessons() {
  return useQuery({
    queryKey: ["lessons"],
    queryFn: () => everyPage((page) => unwrap(teacherApi.GET("/api/v1/lessons/", paging(page)))),
  });
}

/** The path parameters of a call about one thing. */
export const about = (id: string) => ({ params: { path: { id } } });
