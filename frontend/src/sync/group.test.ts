import { afterEach, expect, test, vi } from "vitest";
import { pupilApi } from "../api/client";
import { GroupSync } from "./group";

const BEN = { id: "ben", nickname: "Ben" };

/** A tablet that gets no socket, once its first poll is over. */
async function polled(presence: Response) {
  const board = { revision: 3, lesson_revision: 1 };
  const view = { lesson: { now: new Date().toISOString() } };
  vi.stubGlobal("fetch", async ({ url }: Request) =>
    url.endsWith("/presence/") ? presence : Response.json(url.endsWith("/board/") ? board : view),
  );
  const origin = "http://school";
  const sync = new GroupSync({
    origin,
    api: pupilApi("token", origin),
    groupId: "owls",
    saved: { read: () => null, write: () => {} },
    openSocket: () => ({ close: () => {} }) as WebSocket,
  });
  sync.start();
  sync.refresh();
  await vi.waitUntil(() => sync.state.status !== "connecting", { timeout: 4000 });
  sync.stop();
  return sync.state;
}

afterEach(() => void vi.unstubAllGlobals());

test("a polling tablet sees its teammates", async () => {
  const state = await polled(Response.json({ pupils: [BEN] }));
  expect(state).toMatchObject({ status: "polling", present: [BEN] });
});

test("a polling tablet gets its board even when its presence is refused", async () => {
  const state = await polled(Response.json({ code: "invalid" }, { status: 400 }));
  expect(state).toMatchObject({ status: "polling", board: { revision: 3 }, present: [] });
});
