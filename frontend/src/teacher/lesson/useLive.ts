import { useEffect, useState } from "react";
import type { Schemas } from "../../api/types";
import { serverNow } from "../../sync/clock";
import { Connection, type Status } from "../../sync/connection";
import { oneAtATime } from "../../sync/oneAtATime";
import { queryClient } from "../shell/queries";
import type { Lesson } from "./context";
import { withBoard } from "./merging";
import { lessonKey } from "./queries";

type Message = Schemas["BoardMessage"] | Schemas["PresenceMessage"] | Schemas["Signal"];

const RETRY_MS = 3000;

/** Keeps a lesson's queries fresh, and knows which pupils of each group have a socket. */
export function useLive(id: string) {
  const [status, setStatus] = useState<Status>("connecting");
  const [present, setPresent] = useState<Record<string, string[]>>({});

  useEffect(() => {
    const queryKey = lessonKey(id);
    const readAgain = oneAtATime(() => queryClient.invalidateQueries({ queryKey }));
    let retry: ReturnType<typeof setTimeout> | undefined;
    const connection: Connection<Message> = new Connection<Message>({
      path: `/ws/v1/lessons/${id}/`,
      onStatus: setStatus,
      // A new password shuts out the old cookie only. If we are really out, this page goes.
      onShutOut() {
        readAgain();
        retry = setTimeout(() => connection.start(), RETRY_MS);
      },
      poll: () => queryClient.invalidateQueries({ queryKey }, { throwOnError: true }),
      onMessage(message, isFirst) {
        if (isFirst) setPresent({});
        if (isFirst || message.type === "changed") readAgain();
        if (message.type === "presence") {
          const pupils = message.pupils.map((pupil) => pupil.id);
          setPresent((before) => ({ ...before, [message.group_id]: pupils }));
        } else if (message.type === "board") {
          const at = new Date(serverNow()).toISOString();
          queryClient.setQueryData<Lesson>(
            queryKey,
            (lesson) => lesson && withBoard(lesson, message.group_id, message, at),
          );
        }
      },
    });
    connection.start();
    return () => {
      clearTimeout(retry);
      connection.stop();
    };
  }, [id]);

  return { status, present };
}
