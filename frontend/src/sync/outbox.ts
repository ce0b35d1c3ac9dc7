import type { Command } from "../api/types";
import type { Slot } from "./storage";

/**
 * Commands that the server has not confirmed yet, kept across a reload. Only the first is ever
 * under way, so they apply in order whichever transport carries them.
 */
export class Outbox {
  commands: readonly Command[];

  constructor(private readonly saved: Slot<Command[]>) {
    this.commands = saved.read() ?? [];
  }

  add(command: Command): void {
    this.change((commands) => [...commands, command]);
  }

  remove(ids: readonly string[]): void {
    this.change((commands) => commands.filter(({ id }) => !ids.includes(id)));
  }

  /** What is saved is changed apart from our own list, as a second tab may have added to it. */
  private change(edit: (commands: readonly Command[]) => Command[]) {
    this.commands = edit(this.commands);
    const saved = edit(this.saved.read() ?? []);
    this.saved.write(saved.length ? saved : null);
  }
}

/** Plain http has no `crypto.randomUUID`. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
}
