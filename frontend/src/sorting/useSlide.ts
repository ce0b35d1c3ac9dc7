import { useRef } from "react";
import type { Gap } from "../api/types";
import { countWhile, draftOf, indexOfLeast, nextGap } from "./drafts";
import type { Draft, TryingProps } from "./props";

/** Turns a finger's places along a feature into drafts: one for each gap that it reaches. */
export function useSlide(onDraft: TryingProps["onDraft"]) {
  const last = useRef<Draft | null>(null);
  return {
    /** `ahead` is how far a threshold lies beyond the finger, and grows with the threshold. */
    to(feature: string, gaps: readonly Gap[], ahead: (threshold: number) => number) {
      const passed = countWhile(gaps, ({ threshold }) => ahead(threshold ?? 0) < 0);
      const near = gaps.slice(Math.max(passed - 1, 0), passed + 1);
      const gap = near[indexOfLeast(near, ({ threshold }) => Math.abs(ahead(threshold ?? 0)))];
      if (!gap || gap.threshold === last.current?.threshold) return;
      last.current = draftOf(feature, gap);
      onDraft?.(last.current, false);
    },
    /** A tap on one of the handle's arrows. */
    step(feature: string, gaps: readonly Gap[], threshold: number, by: 1 | -1) {
      const gap = nextGap(gaps, threshold, by);
      if (gap) onDraft?.(draftOf(feature, gap), true);
    },
    end() {
      if (last.current) onDraft?.(last.current, true);
      last.current = null;
    },
  };
}
