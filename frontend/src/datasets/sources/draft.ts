import { slot } from "../../sync/storage";
import type { Shaping } from "../types";

/** What a preview needs to outlast a reload, which loses the file but not the server's copy. */
export type Draft = {
  /** Tells it from the next one in this tab. */
  key: number;
  name: string;
  /** Of the server's copy. */
  id?: string;
  shaping?: Shaping;
};

/** Without the cards: they may be a class's answers, on a computer that others use. */
export const keptDraft = slot<Draft>("tab", "draft");

export function beginDraft(file: File): void {
  keptDraft.write({ key: Date.now(), name: file.name.replace(/\.\w+$/, "").slice(0, 80) });
}
