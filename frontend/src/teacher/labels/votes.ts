import { useQuery } from "@tanstack/react-query";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useLesson } from "../lesson/context";
import { lessonKey } from "../lesson/queries";
import { about } from "../shell/lists";

type CardVotes = Schemas["CardVotes"];

export const isOpenDispute = ({ disputed, settled }: CardVotes) => disputed && !settled;

/** By card, for the cards that have any. */
export function useVotes(): ReadonlyMap<number, CardVotes> {
  const { id } = useLesson().lesson;
  const { data } = useQuery({
    queryKey: [...lessonKey(id), "votes"],
    queryFn: () => unwrap(teacherApi.GET("/api/v1/lessons/{id}/votes/", about(id))),
  });
  return new Map(data?.cards.map((votes) => [votes.card_id, votes]));
}
