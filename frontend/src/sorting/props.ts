import type { ReactNode } from "react";
import type { Card, Criterion, FeatureSplits, Gap, Question, SplitTable } from "../api/types";
import type { Size } from "./cascade";
import type { Slide } from "./useSlide";
import type { Trial } from "./useTrial";

/** A question that is being tried. It has a `threshold` or `values`, as the `split` command does. */
export type Draft = Question;

/** A teammate at the same node, as presence reports them. */
export interface Teammate {
  id: string | number;
  nickname: string;
  feature?: string | null;
  threshold?: number | null;
  values?: string[] | null;
}

/** What the table and the plane share: one node's question in hand, and its outcome. */
export interface TryingProps {
  criterion: Criterion;
  /** 1 to 4. Level 1 hides majorities and errors until the pupil has worked them out. */
  helpLevel: number;
  /** The node's split table. Without it the cards lie there, with no divider. */
  splits: SplitTable | undefined;
  /** `firstDraft` gives one for a feature that was just chosen. */
  draft: Draft | null;
  /** The server's answer for exactly this draft. Needed only where `outcomeOf` finds none. */
  tried?: Gap | undefined;
  /** Not `settled` while typing and as a drag begins. Without it, the table is read-only. */
  onDraft?: (draft: Draft, settled: boolean) => void;
  /** Each further gap of a drag, for teammates to see. */
  onSlide?: (draft: Draft) => void;
  /** At level 1, the pupil has worked out this draft's errors correctly. */
  onChecked?: (draft: Draft, outcome: Gap) => void;
  /** They did so earlier, and need not count again. */
  checked?: boolean;
  teammates?: readonly Teammate[];
  selectedCard?: Card["id"] | null;
  onCard?: (card: Card) => void;
  /** Shown beside the question, such as the button that adds it to the tree. */
  action?: ReactNode;
  /** For the projector. */
  large?: boolean;
}

export interface SortingTableProps extends TryingProps {
  /** The cards at the node. Keep the array's identity while they stay the same. */
  cards: readonly Card[];
  /** Said in place of the request to choose a feature. */
  hint?: string;
}

/** What the table hands to whichever arrangement shows the draft. */
export interface StageProps extends SortingTableProps {
  draft: Draft;
  table: FeatureSplits;
  trial: Trial;
  slide: Slide;
  room: Size;
}
