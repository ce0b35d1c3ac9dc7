import { useEffect, useState } from "react";
import { type Api, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import type { Cards } from "../cards/useCards";
import { setClock } from "../sync/clock";
import { Connection, type Status } from "../sync/connection";
import { oneAtATime } from "../sync/oneAtATime";
import { isNewer } from "../teacher/lesson/merging";

export type View = Schemas["ProjectorView"];
export type Group = Schemas["WallGroup"];

/** What every screen of the projector is given. */
export type Room = { api: Api; view: View; cards: Cards };

/** Keeps whichever board is newer, since the socket and REST overtake each other. */
function withBoards(view: View, boardOf: (id: string) => Group["board"] | undefined): View {
  const groups = view.groups.map((group) => {
    const board = boardOf(group.id);
    if (!board || !isNewer(board, group.board)) return group;
    const hasMoved = group.handed_in && board.revision !== group.board.revision;
    return { ...group, board, changed_since: group.changed_since || hasMoved };
  });
  return { ...view, groups };
}

/** The lesson as the class may see it, kept live. */
export function useView(api: Api, id: string, token: string) {
  const [view, setView] = useState<View>();
  const [status, setStatus] = useState<Status | "shutOut">("connecting");

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    async function read() {
      const params = { path: { id } };
      const got = (await unwrap(api.GET("/api/v1/lessons/{id}/projector/", { params }))) as View;
      setClock(got.lesson.now);
      setView((known) =>
        known && known.lesson.revision > got.lesson.revision
          ? known
          : withBoards(got, (id) => known?.groups.find((group) => group.id === id)?.board),
      );
    }
    const readAgain: () => Promise<void> = oneAtATime(() =>
      read().catch(() => {
        if (connection.status === "live") retry = setTimeout(readAgain, 1000);
      }),
    );
    const connection = new Connection<Schemas["BoardMessage"] | Schemas["Signal"]>({
      path: `/ws/v1/lessons/${id}/`,
      token,
      poll: read,
      onStatus: setStatus,
      onShutOut: () => setStatus("shutOut"),
      onMessage(message) {
        if (message.type === "changed") readAgain();
        if (message.type !== "board") return;
        const boardOf = (id: string) => (id === message.group_id ? message : undefined);
        setView((known) => known && withBoards(known, boardOf));
      },
    });
    connection.start();
    return () => {
      connection.stop();
      clearTimeout(retry);
    };
  }, [api, id, token]);

  return { view, status };
}
