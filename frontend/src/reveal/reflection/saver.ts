import { ApiError } from "../../api/client";
import type { Schemas } from "../../api/types";
import type { Slot } from "../../sync/storage";

type Stored = Schemas["OwnAnswer"];
export type Draft = Schemas["NewAnswer"];
export type Drafts = Record<string, Draft>;

export type Answers = {
  /** What the server has, by question. */
  stored: Record<string, Stored>;
  /** What it does not have yet. */
  drafts: Drafts;
  trouble: "offline" | "refused" | null;
};

const TYPING_MS = 800;
const RETRY_MS = 2000;

/** Saves answers as they are typed. A draft stays on the tablet until the server has it. */
export class Saver {
  state: Answers;
  private readonly listeners = new Set<() => void>();
  private isBusy = false;

  constructor(
    private readonly send: (promptId: string, draft: Draft) => Promise<Stored>,
    private readonly kept: Slot<Drafts>,
  ) {
    this.state = { stored: {}, drafts: kept.read() ?? {}, trouble: null };
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  type(id: string, text: string): void {
    const { stored, drafts } = this.state;
    const version = 1 + Math.max(stored[id]?.version ?? 0, drafts[id]?.version ?? 0);
    this.set({ drafts: { ...drafts, [id]: { text, version } } });
    this.saveIn(TYPING_MS);
  }

  /** Takes in what the server has, and sends what it lacks. */
  learn(answers: readonly Stored[]): void {
    const stored = { ...this.state.stored };
    for (const one of answers) {
      if (one.version >= (stored[one.prompt_id]?.version ?? 0)) stored[one.prompt_id] = one;
    }
    this.set({ stored });
    this.saveIn(0);
  }

  private saveIn(delay: number) {
    if (this.isBusy || !Object.keys(this.state.drafts).length) return;
    this.isBusy = true;
    setTimeout(this.save, delay);
  }

  private save = async () => {
    let pause: number | null = TYPING_MS;
    try {
      for (const [id, draft] of Object.entries(this.state.drafts)) {
        this.settle(id, await this.send(id, draft));
      }
    } catch (error) {
      const isFinal = error instanceof ApiError && error.isFinal;
      this.set({ trouble: isFinal ? "refused" : "offline" });
      pause = isFinal ? null : RETRY_MS;
    }
    this.isBusy = false;
    if (pause !== null) this.saveIn(pause);
  };

  /** What is being typed here outranks what another tablet has stored meanwhile. */
  private settle(id: string, answer: Stored) {
    const { [id]: draft, ...drafts } = this.state.drafts;
    if (draft && draft.text !== answer.text) {
      drafts[id] = { ...draft, version: Math.max(draft.version, answer.version + 1) };
    }
    this.set({ stored: { ...this.state.stored, [id]: answer }, drafts, trouble: null });
  }

  private set(change: Partial<Answers>) {
    this.state = { ...this.state, ...change };
    const { drafts } = change;
    if (drafts) this.kept.write(Object.keys(drafts).length ? drafts : null);
    for (const listener of this.listeners) listener();
  }
}
