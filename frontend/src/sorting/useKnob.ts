import { useLayoutEffect, useRef } from "react";

const KNOB_REACH = 46;
const WORD_REACH = 90;

/**
 * Keeps the handle at the divider, or under a finger that holds it. Between two gaps nothing else
 * moves, so those frames are spared a render.
 */
export function useKnob(divider: number, width: number) {
  const ref = useRef<HTMLDivElement>(null);
  const finger = useRef<number | null>(null);
  const centre = () =>
    Math.min(Math.max(Math.round(finger.current ?? divider), KNOB_REACH), width - KNOB_REACH);

  function place() {
    const [knob, x] = [ref.current as HTMLDivElement, centre()];
    knob.style.transform = `translateX(${x}px)`;
    knob.toggleAttribute("data-far-left", x < WORD_REACH);
    knob.toggleAttribute("data-far-right", x > width - WORD_REACH);
  }
  useLayoutEffect(place);

  function follow(x: number | null) {
    finger.current = x;
    place();
  }
  return { ref, centre, follow };
}
