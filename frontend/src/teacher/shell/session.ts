import { useQuery } from "@tanstack/react-query";
import { createContext, useContext } from "react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { queryClient } from "./queries";

type Session = Schemas["Session"];
type Teacher = NonNullable<Session["teacher"]>;

export function useSession() {
  return useQuery({
    queryKey: ["session"],
    queryFn: () => unwrap(teacherApi.GET("/api/v1/session/")),
  });
}

/** Forgets all that was read, since the next teacher at this computer may be another. */
export function changeSession(session: Session): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== "session" });
  queryClient.setQueryData(["session"], session);
}

export const TeacherContext = createContext<Teacher | null>(null);

export function useTeacher(): Teacher {
  return useContext(TeacherContext) as Teacher;
}
