/** Tablets on bad Wi-Fi, played by the real sync client. tests/browser/test_convergence.py runs it. */
import { ApiError, pupilApi } from "../api/client";
import type { Admission, Command, Tree } from "../api/types";
import { isSplit, nodesOf } from "../tree/paths";
import { GroupSync, type Intent } from "./group";

const HURRIED = {
  handshake: 400,
  silence: 150,
  answer: 400,
  headStart: 30,
  poll: 60,
  firstRetry: 20,
  lastRetry: 150,
};
const FEATURES = ["fat_g", "sugar_g", "protein_g"];
/** Which way nothing gets through. A `mute` socket stays open, as after a screen lock. */
const WEATHERS = ["fine", "fine", "deaf", "mute", "offline", "no sockets"] as const;

function seeded(seed: number) {
  let state = seed;
  const below = (count: number) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, oneOf: <Item>(items: readonly Item[]) => items[below(items.length)] as Item };
}

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

class Tablet {
  weather: (typeof WEATHERS)[number] = "fine";
  given = 0;
  /** By command id: "applied", or the refusal's code. */
  outcomes: [string, string][] = [];
  sync: GroupSync;
  private disk: Command[] | null = null;

  constructor(private readonly seat: Admission) {
    this.sync = this.load();
  }

  reload() {
    this.sync.stop();
    this.sync = this.load();
  }

  private get sends() {
    return this.weather !== "mute" && this.weather !== "offline";
  }

  private get hears() {
    return this.weather !== "deaf" && this.weather !== "offline";
  }

  private load(): GroupSync {
    const { token, group_id: groupId } = this.seat;
    const api = pupilApi(token);
    const lose = (isThrough: boolean) => {
      if (!isThrough || sync !== this.sync) throw new ApiError(0, "offline", "lost");
      return undefined;
    };
    api.use({ onRequest: () => lose(this.sends), onResponse: () => lose(this.hears) });
    const saved = {
      read: () => this.disk,
      write: (value: Command[] | null) => (this.disk = value),
    };
    const openSocket = (url: string, protocols: string[]) => this.openSocket(url, protocols);
    const sync = new GroupSync({ api, token, groupId, saved, openSocket, timing: HURRIED });
    sync.onOutcome(({ command, refusal }) => {
      this.outcomes.push([command.id, refusal?.code ?? "applied"]);
    });
    sync.start();
    return sync;
  }

  private openSocket(url: string, protocols: string[]): WebSocket {
    if (this.weather === "no sockets") throw new Error("blocked");
    const socket = new WebSocket(url, protocols);
    socket.addEventListener("message", (event) => {
      if (this.hears && this.weather !== "no sockets") return;
      event.stopImmediatePropagation();
      // TCP loses nothing in the middle: a socket that has missed a message is dead for good.
      socket.onmessage = null;
    });
    const send = socket.send.bind(socket);
    let isCut = false;
    socket.send = (data) => {
      isCut ||= !this.sends;
      if (!isCut) send(data);
    };
    return socket;
  }
}

function anyEdit(
  tree: Tree,
  revision: number,
  { below, oneOf }: ReturnType<typeof seeded>,
): Intent {
  const { path, node } = oneOf(nodesOf(tree));
  const split: Intent = { type: "split", path, feature: oneOf(FEATURES), threshold: below(30) };
  return oneOf<Intent>([
    ...Array(5).fill(split),
    isSplit(node) ? { type: "merge", path } : { type: "label", path, label: oneOf(["yes", "no"]) },
    { type: "undo" },
    { type: "redo" },
    { type: "restore", to: below(revision + 1) },
  ]);
}

/** Edits, changes of weather and reloads at random; then fine weather until all is answered. */
export async function play(seats: Admission[], seed: number, moves: number) {
  const dice = seeded(seed);
  const tablets = seats.map((seat) => new Tablet(seat));
  while (tablets.some(({ sync }) => !sync.state.board)) await pause(20);

  for (let move = 0; move < moves; move++) {
    const tablet = dice.oneOf(tablets);
    const { board } = tablet.sync.state;
    const roll = dice.below(20);
    if (roll === 0) tablet.reload();
    else if (roll < 5) tablet.weather = dice.oneOf(WEATHERS);
    else if (board) {
      tablet.sync.command(anyEdit(board.tree, board.revision, dice));
      tablet.given++;
    }
    await pause(dice.below(25));
  }

  for (const tablet of tablets) tablet.weather = "fine";
  // A loaded server could not keep up with such impatience for long.
  Object.assign(HURRIED, { handshake: 5000, answer: 2000, poll: 300 });
  return () =>
    tablets.map(({ sync: { state }, given, outcomes }) => ({ ...state, given, outcomes }));
}
