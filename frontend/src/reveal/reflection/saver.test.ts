import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../api/client";
import { type Draft, type Drafts, Saver } from "./saver";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function world() {
  const server = { prompt_id: "why", text: "", version: 0 };
  const network = { failure: null as ApiError | null, calls: 0 };
  let kept: Drafts | null = null;
  async function send(_: string, draft: Draft) {
    network.calls++;
    if (network.failure) throw network.failure;
    if (draft.version > server.version) Object.assign(server, draft);
    return { ...server };
  }
  const slot = { read: () => kept, write: (drafts: Drafts | null) => (kept = drafts) };
  return { server, network, slot, open: () => new Saver(send, slot) };
}

test("quick typing is saved once, and then leaves nothing on the tablet", async () => {
  const { server, network, slot, open } = world();
  const saver = open();
  for (const text of ["N", "Nu", "Nuts"]) saver.type("why", text);
  await vi.runAllTimersAsync();
  expect([server.text, network.calls, slot.read()]).toEqual(["Nuts", 1, null]);
});

test("text typed offline survives a reload", async () => {
  const { server, network, open } = world();
  network.failure = new ApiError(0, "offline", "");
  const before = open();
  before.type("why", "Nuts");
  await vi.advanceTimersByTimeAsync(5000);
  expect(before.state.trouble).toBe("offline");
  vi.clearAllTimers();
  network.failure = null;
  open().learn([]);
  await vi.runAllTimersAsync();
  expect(server.text).toBe("Nuts");
});

test("what is typed outranks an answer that another tablet stored", async () => {
  const { server, open } = world();
  Object.assign(server, { text: "Old", version: 40 });
  open().type("why", "New");
  await vi.runAllTimersAsync();
  expect(server.text).toBe("New");
});

test("a refused draft is kept, and not sent over and over", async () => {
  const { network, slot, open } = world();
  network.failure = new ApiError(409, "closed", "", { code: "closed" });
  open().type("why", "Nuts");
  await vi.runAllTimersAsync();
  expect([network.calls, slot.read()?.why?.text]).toEqual([1, "Nuts"]);
});
