import { useState } from "react";
import type { Gap } from "../api/types";
import { countWhile, draftOf, indexOfLeast, nextGap } from "./drafts";
import type { Draft, TryingProps } from "./props";

export interface Slide {
  /** A finger holds the divider, and the draft may be ahead of its owner's. */
  isHeld: boolean;
  /** `ahead` is how far a threshold lies beyond the finger, and grows with the threshold. */
  to: (feature: string, gaps: readonly Gap[], ahead: (threshold: number) => number) => void;
  end: () => void;
  /** A tap on the rail, which is a whole slide at once. */
  jump: Slide["to"];
  /** A tap on one of the handle's arrows. */
  step: (feature: string, gaps: readonly Gap[], threshold: number, by: 1 | -1) => void;
}

export function nearestGap(gaps: readonly Gap[], ahead: (threshold: number) => number) {
  const passed = countWhile(gaps, ({ threshold }) => ahead(threshold ?? 0) < 0);
  const near = gaps.slice(Math.max(passed - 1, 0), passed + 1);
  return near[indexOfLeast(near, ({ threshold }) => Math.abs(ahead(threshold ?? 0)))];
}

/**
 * Turns a finger's places along a feature into drafts, and gives the props with the newest one.
 * The draft's owner takes only the first and the last, so that a drag redraws nothing above here.
 */
export function useSlide<Props extends TryingProps>(props: Props): Props & { slide: Slide } {
  const { onDraft, onSlide } = props;
  const [drafts, setDrafts] = useState<{ first: Draft; last: Draft } | null>(null);
  // Whatever else the owner takes in hand meanwhile outranks the finger.
  const held = drafts?.first === props.draft ? drafts : null;
  const draft = held?.last ?? props.draft;
  const settle = (feature: string, gap: Gap | undefined) =>
    gap && onDraft?.(draftOf(feature, gap), true);

  const slide: Slide = {
    isHeld: held !== null,
    to(feature, gaps, ahead) {
      const gap = nearestGap(gaps, ahead);
      if (!gap || (feature === draft?.feature && gap.threshold === draft.threshold)) return;
      const last = draftOf(feature, gap);
      setDrafts({ first: held?.first ?? last, last });
      if (held) onSlide?.(last);
      else onDraft?.(last, false);
    },
    end() {
      if (held) onDraft?.({ ...held.last }, true);
      setDrafts(null);
    },
    jump: (feature, gaps, ahead) => settle(feature, nearestGap(gaps, ahead)),
    step: (feature, gaps, threshold, by) => settle(feature, nextGap(gaps, threshold, by)),
  };
  return { ...props, draft, checked: props.checked && !held, slide };
}
