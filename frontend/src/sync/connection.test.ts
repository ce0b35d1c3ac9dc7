import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/client";
import { Connection, TIMING } from "./connection";

class Socket {
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  send = vi.fn();
  close = vi.fn();
  say = (type: string) => this.onmessage?.({ data: JSON.stringify({ type }) });
}

function started(poll = vi.fn(async () => {})) {
  const sockets: Socket[] = [];
  const onShutOut = vi.fn();
  const connection = new Connection({
    path: "/ws/",
    origin: "http://school",
    poll,
    onShutOut,
    onMessage: () => {},
    openSocket: () => sockets[sockets.push(new Socket()) - 1] as unknown as WebSocket,
  });
  connection.start();
  return { connection, sockets, poll, onShutOut };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a socket that answers its pings is kept, and nothing is polled", async () => {
  const { connection, sockets, poll } = started();
  sockets[0]?.send.mockImplementation(() => setTimeout(() => sockets[0]?.say("pong"), 50));
  sockets[0]?.say("board");
  await vi.advanceTimersByTimeAsync(60_000);
  expect([connection.status, sockets.length, poll.mock.calls.length]).toEqual(["live", 1, 0]);
});

test("a socket that is open but dead is replaced, with polling meanwhile", async () => {
  const { connection, sockets } = started();
  sockets[0]?.say("board");
  await vi.advanceTimersByTimeAsync(TIMING.silence + TIMING.answer + 2 * TIMING.firstRetry);
  expect(connection.status).toBe("polling");
  sockets[1]?.say("board");
  expect(connection.status).toBe("live");
});

test("handshakes that hang are given up, ever more rarely retried", async () => {
  const { connection, sockets } = started();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(connection.status).toBe("polling");
  expect(sockets.length).toBeGreaterThan(4);
  expect(sockets.length).toBeLessThan(15);
});

test("our server's refusal ends it, but a web filter's page does not", async () => {
  const refusing = (details: Record<string, unknown>) =>
    started(vi.fn(() => Promise.reject(new ApiError(403, "", "", details))));
  const [ours, filter] = [refusing({ code: "not_your_group" }), refusing({})];
  await vi.advanceTimersByTimeAsync(10_000);
  expect([ours.onShutOut.mock.calls, ours.poll.mock.calls.length]).toEqual([[[403]], 1]);
  expect([filter.onShutOut.mock.calls, filter.connection.status]).toEqual([[], "offline"]);
});
