import { type Api, ApiError, unwrap } from "../api/client";
import type {
  Board,
  Command,
  GroupView,
  GroupMessage as Message,
  Presence,
  Schemas,
  Teammate,
} from "../api/types";
import { setClock } from "./clock";
import { Connection, type ConnectionOptions, type Status, TIMING } from "./connection";
import { Outbox, randomId } from "./outbox";
import type { Slot } from "./storage";

type Unnamed<Each> = Each extends Command ? Omit<Each, "id" | "revision"> : never;
export type Intent = Unnamed<Command>;
/** A conflict also says who made which `change`, and where. */
export type Refusal = Schemas["Error"] & { by?: string | null; change?: string; path?: string };

export type GroupState = {
  status: Status;
  /** The server has said that its answers come late. */
  isBusy: boolean;
  board: Board | null;
  view: GroupView | null;
  present: readonly Teammate[];
  /** Given, and not yet confirmed. */
  pending: readonly Command[];
};

type Options = Pick<
  ConnectionOptions<Message>,
  "token" | "onShutOut" | "origin" | "timing" | "openSocket"
> & { api: Api; groupId: string; saved: Slot<Command[]> };

/** How a command ended: without a refusal, it was applied. */
export type Outcome = { command: Command; refusal?: Refusal };

/** Refusals that only mean "not now": the command waits, so that the work is not lost. */
const PASSING = ["paused", "busy", "too_fast", "not_saved"];
const PRESENCE_MS = 100;
const BUSY_MS = 6000;

/** A tablet's copy of its group: the newest board and view, and its commands on their way. */
export class GroupSync {
  state: GroupState;
  private readonly connection: Connection<Message>;
  private readonly outbox: Outbox;
  private readonly listeners = new Set<() => void>();
  private readonly outcomeListeners = new Set<(outcome: Outcome) => void>();
  private readonly untold: Outcome[] = [];
  private resendTimer: ReturnType<typeof setTimeout> | undefined;
  private busyTimer: ReturnType<typeof setTimeout> | undefined;
  private posting: Command | null = null;
  private presence: Presence | null = null;
  private presenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: Options) {
    this.outbox = new Outbox(options.saved);
    const pending = this.outbox.commands;
    this.state = {
      status: "connecting",
      isBusy: false,
      board: null,
      view: null,
      present: [],
      pending,
    };
    this.connection = new Connection({
      ...options,
      path: `/ws/v1/groups/${options.groupId}/`,
      poll: () => this.poll(),
      onMessage: (message, isFirst) => this.receive(message, isFirst),
      onStatus: (status) => {
        // The poll that brings this status has just brought the teammates too.
        this.update({ status, ...(status !== "polling" && { present: [] }) });
        this.sendFirst();
        this.sendPresence();
      },
    });
  }

  start(): void {
    this.connection.start();
  }

  stop(): void {
    this.connection.stop();
    clearTimeout(this.resendTimer);
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  onOutcome(listener: (outcome: Outcome) => void): () => void {
    this.outcomeListeners.add(listener);
    queueMicrotask(() => this.tellOutcomes());
    return () => this.outcomeListeners.delete(listener);
  }

  /** `revision` is the board that the pupil was looking at; by default the newest. */
  command(intent: Intent, revision = this.state.board?.revision): void {
    this.outbox.add({ ...intent, id: randomId(), revision });
    this.update({ pending: this.outbox.commands });
    if (this.outbox.commands.length === 1) this.sendFirst();
  }

  /** Tells teammates where this pupil is. A drag is thinned to ten reports a second. */
  announce(presence: Presence): void {
    this.presence = presence;
    this.presenceTimer ??= setTimeout(() => {
      this.presenceTimer = undefined;
      this.sendPresence();
    }, PRESENCE_MS);
  }

  /** After a REST call that changed the view: a polling tablet need not wait its turn. */
  refresh(): void {
    this.connection.refresh();
  }

  private get where() {
    return { params: { path: { id: this.options.groupId } } };
  }

  private async poll() {
    const { api } = this.options;
    const before = this.state;
    const body = { type: "presence", ...this.presence } as const;
    const [board, view, { pupils }] = await Promise.all([
      unwrap(api.GET("/api/v1/groups/{id}/board/", this.where)),
      unwrap(api.GET("/api/v1/groups/{id}/view/", this.where)),
      // The board can do without it, so a refused draft must not take the tablet offline.
      unwrap(api.POST("/api/v1/me/presence/", { body })).catch(() => ({ pupils: [] })),
    ]);
    if (this.connection.status === "live") return;
    this.update({ present: pupils });
    this.takeBoard(board, this.state.board === before.board);
    if (this.state.view === before.view) this.takeView(view as GroupView);
  }

  private receive(message: Message, isFirst: boolean) {
    switch (message.type) {
      case "board":
        this.takeBoard(message, isFirst);
        return this.finish(message.commands);
      case "view":
        return this.takeView(message);
      case "presence":
        return this.update({ present: message.pupils });
      case "busy":
        clearTimeout(this.busyTimer);
        this.busyTimer = setTimeout(() => this.update({ isBusy: false }), BUSY_MS);
        return this.update({ isBusy: true });
      case "refused":
        return this.finish(message.id ? [message.id] : [], message as Refusal);
    }
  }

  /** A board read afresh is the truth even when it is older: a backup may have been restored. */
  private takeBoard(board: Board, isFresh: boolean) {
    const { revision, lesson_revision, tree, cards, errors, table } = board;
    const ours = this.state.board;
    const lead = ours ? revision - ours.revision || lesson_revision - ours.lesson_revision : 1;
    if (lead > 0 || (lead < 0 && isFresh)) {
      this.update({ board: { revision, lesson_revision, tree, cards, errors, table } });
    }
  }

  private takeView(view: GroupView) {
    const wasPaused = this.state.view?.lesson.paused;
    setClock(view.lesson.now);
    this.update({ view });
    if (wasPaused && !view.lesson.paused) this.sendFirst();
  }

  /** Sends the oldest command, and again until it is answered. Its id makes a repeat harmless. */
  private sendFirst = () => {
    clearTimeout(this.resendTimer);
    const [command] = this.outbox.commands;
    const { status } = this.connection;
    if (!command || status === "connecting" || this.state.view?.lesson.paused) return;
    this.resendTimer = setTimeout(this.sendFirst, (this.options.timing ?? TIMING).answer);
    if (!this.connection.send(command) && this.posting !== command) this.post(command);
  };

  private async post(command: Command) {
    const call = { ...this.where, body: command };
    this.posting = command;
    try {
      const board = await unwrap(this.options.api.POST("/api/v1/groups/{id}/commands/", call));
      this.takeBoard(board, false);
      this.finish([command.id]);
    } catch (error) {
      if (error instanceof ApiError && error.isFinal) {
        // The pupil should see what they clashed with, if it can be had.
        await this.poll().catch(() => {});
        this.finish([command.id], error.details as Refusal);
      }
    }
    if (this.posting === command) this.posting = null;
  }

  private finish(ids: readonly string[], refusal?: Refusal) {
    const finished = this.outbox.commands.filter(({ id }) => ids.includes(id));
    // Once stopped, there is nobody to tell; whoever comes next will send it and hear again.
    if (!this.connection.isRunning || !finished.length) return;
    if (refusal && PASSING.includes(refusal.code)) return;
    this.outbox.remove(ids);
    this.update({ pending: this.outbox.commands });
    this.untold.push(...finished.map((command) => ({ command, refusal })));
    this.tellOutcomes();
    this.sendFirst();
  }

  /** After a reload a command may be refused before any screen is there to say so. */
  private tellOutcomes() {
    if (!this.outcomeListeners.size) return;
    for (const outcome of this.untold.splice(0)) {
      for (const listener of this.outcomeListeners) listener(outcome);
    }
  }

  private sendPresence() {
    if (this.presence) this.connection.send({ type: "presence", ...this.presence });
  }

  private update(change: Partial<GroupState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
