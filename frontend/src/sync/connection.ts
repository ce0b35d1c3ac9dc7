import { ApiError } from "../api/client";

export type Status = "connecting" | "live" | "polling" | "offline";

export const TIMING = {
  /** A handshake may hang for ever (Safari behind Private Relay). */
  handshake: 5000,
  /** How long a socket may be silent before a ping, and then how long the answer may take. */
  silence: 5000,
  answer: 5000,
  /** The socket's head start, and the pause between polls. */
  headStart: 700,
  poll: 1500,
  firstRetry: 500,
  lastRetry: 15_000,
};

export type ConnectionOptions<Message> = {
  /** Such as `/ws/v1/groups/1/`. */
  path: string;
  /** A pupil's or the projector's. Without it the socket goes by the session cookie. */
  token?: string;
  /** `isFirst` on a new socket's first message. Pongs are not passed on. */
  onMessage: (message: Message, isFirst: boolean) => void;
  /** Fetches over REST what the socket would send. It is called while there is no socket. */
  poll: () => Promise<unknown>;
  onStatus?: (status: Status) => void;
  /** The server has shut us out, with 401, 403 or 404. The connection has stopped. */
  onShutOut?: (status: number) => void;
  origin?: string;
  timing?: typeof TIMING;
  openSocket?: (url: string, protocols: string[]) => WebSocket;
};

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A socket that notices its own death, comes back, and is stood in for by polling meanwhile. */
export class Connection<Message extends { type: string }> {
  status: Status = "connecting";
  private readonly timing: typeof TIMING;
  private socket: WebSocket | null = null;
  private running: AbortController | null = null;
  private failures = 0;
  private isPolling = false;
  /** The socket's next deadline: its handshake, a ping, the ping's answer or a retry. */
  private socketTimer: Timer;
  private pollTimer: Timer;

  constructor(private readonly options: ConnectionOptions<Message>) {
    this.timing = options.timing ?? TIMING;
  }

  start(): void {
    this.running = new AbortController();
    const { signal } = this.running;
    globalThis.addEventListener?.("online", this.wake, { signal });
    globalThis.addEventListener?.("offline", this.drop, { signal });
    globalThis.addEventListener?.("pageshow", this.wake, { signal });
    globalThis.document?.addEventListener("visibilitychange", this.wake, { signal });
    this.connect();
    this.pollIn(this.timing.headStart);
  }

  stop(): void {
    this.running?.abort();
    this.running = null;
    this.closeSocket();
    clearTimeout(this.pollTimer);
    this.status = "connecting";
  }

  get isRunning(): boolean {
    return this.running !== null;
  }

  /** False when there is no socket to send it on. */
  send(message: object): boolean {
    if (this.status !== "live") return false;
    this.socket?.send(JSON.stringify(message));
    return true;
  }

  /** Polls now rather than soon, unless the socket is doing the job. */
  refresh(): void {
    this.pollIn(0);
  }

  /** After a screen lock a dead socket still says that it is open, so it has to prove it. */
  private wake = () => {
    if (globalThis.document?.hidden) return;
    if (this.status === "live") {
      this.ping(this.timing.answer / 2);
    } else {
      if (!this.socket) this.connect();
      this.pollIn(0);
    }
  };

  private connect = () => {
    const { path, token, origin = location.origin, openSocket } = this.options;
    const url = origin.replace(/^http/, "ws") + path;
    const protocols = token ? ["treeroom", `bearer.${token}`] : [];
    try {
      this.socket = openSocket ? openSocket(url, protocols) : new WebSocket(url, protocols);
    } catch {
      // A managed browser may forbid sockets outright.
      this.drop();
      return;
    }
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) =>
      [4401, 4403, 4404].includes(code) ? this.shutOut(code - 4000) : this.drop();
    this.after(this.timing.handshake, this.drop);
  };

  private receive(message: Message) {
    const isFirst = this.status !== "live";
    this.after(this.timing.silence, () => {
      this.failures = 0;
      this.ping(this.timing.answer);
    });
    this.setStatus("live");
    if (message.type !== "pong") this.options.onMessage(message, isFirst);
  }

  private ping(patience: number) {
    this.send({ type: "ping" });
    this.after(patience, this.drop);
  }

  private drop = () => {
    this.closeSocket();
    const { firstRetry, lastRetry } = this.timing;
    // The jitter keeps thirty tablets from returning in the same instant.
    const pause = Math.min(lastRetry, firstRetry * 2 ** this.failures++) * (0.5 + Math.random());
    this.after(pause, this.connect);
    if (this.status !== "live") return;
    this.setStatus("connecting");
    this.pollIn(0);
  };

  private closeSocket() {
    clearTimeout(this.socketTimer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(delay: number, action: () => void) {
    clearTimeout(this.socketTimer);
    this.socketTimer = setTimeout(action, delay);
  }

  private pollIn(delay: number) {
    clearTimeout(this.pollTimer);
    if (this.needsPolling) this.pollTimer = setTimeout(this.poll, delay);
  }

  private get needsPolling(): boolean {
    return this.isRunning && this.status !== "live";
  }

  private poll = async () => {
    if (!this.needsPolling || this.isPolling) return;
    this.isPolling = true;
    try {
      await this.options.poll();
      if (this.running && this.status === "offline" && !this.socket) this.connect();
      if (this.needsPolling) this.setStatus("polling");
    } catch (error) {
      if (!this.needsPolling) return;
      const status = error instanceof ApiError ? error.status : 0;
      // A filter's own 403 page is a bad network, not our server's word.
      const isOurs = error instanceof ApiError && error.isFinal;
      if (isOurs && [401, 403, 404].includes(status)) this.shutOut(status);
      else this.setStatus("offline");
    } finally {
      this.isPolling = false;
      this.pollIn(this.timing.poll);
    }
  };

  private shutOut(status: number) {
    this.stop();
    this.options.onShutOut?.(status);
  }

  private setStatus(status: Status) {
    if (status === this.status) return;
    this.status = status;
    this.options.onStatus?.(status);
  }
}
