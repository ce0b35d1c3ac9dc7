import { type DOMAttributes, type PointerEvent, useRef } from "react";
import { flushSync } from "react-dom";

/** Where a finger is, in the element's own pixels, and how far it has come. */
export interface Finger {
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** The `data-grip` that it landed on, if any. */
  grip: string | undefined;
}

interface Handlers {
  onMove: (finger: Finger) => void;
  /** Also when the browser takes the finger away, which gives no position. */
  onEnd: (finger: Finger | null) => void;
  onTap?: (finger: Finger) => void;
}

// A child's tap wobbles.
const SLOP = 10;

/** Follows one finger or the mouse. A press that stays put remains a tap on what lies under it. */
export function useDrag({ onMove, onEnd, onTap }: Handlers): DOMAttributes<HTMLElement> {
  const press = useRef<ReturnType<typeof pressOf> | null>(null);
  const dragged = useRef(false);
  const followed = (event: PointerEvent) =>
    press.current?.id === event.pointerId ? press.current.finger(event) : null;

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      press.current = pressOf(event);
      dragged.current = false;
    },
    onPointerMove(event) {
      const finger = event.buttons ? followed(event) : null;
      if (!finger) return;
      if (!dragged.current) {
        if (Math.hypot(finger.dx, finger.dy) < (finger.grip ? SLOP / 3 : SLOP)) return;
        if (press.current?.scrolls && Math.abs(finger.dy) > Math.abs(finger.dx)) return;
        dragged.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      // Moves come once a frame, just before it is drawn. Left alone, React would draw a frame later.
      flushSync(() => onMove(press.current?.held(finger) ?? finger));
    },
    onPointerUp(event) {
      const finger = followed(event);
      if (!finger) return;
      press.current = null;
      if (dragged.current) onEnd(finger);
      else onTap?.(finger);
    },
    onPointerCancel(event) {
      if (!followed(event)) return;
      press.current = null;
      if (dragged.current) onEnd(null);
    },
    onClickCapture(event) {
      // A key's click has no detail, and ends no drag.
      if (dragged.current && event.detail > 0) event.stopPropagation();
      dragged.current = false;
    },
  };
}

function pressOf(event: PointerEvent<HTMLElement>) {
  const { pointerId, pointerType, currentTarget, target, clientX, clientY } = event;
  const zoom = currentTarget.getBoundingClientRect().width / currentTarget.offsetWidth;
  const grip = (target as Element).closest<HTMLElement>("[data-grip]")?.dataset.grip;
  const knob = (target as Element).closest("[data-knob]")?.getBoundingClientRect();
  const offX = knob ? (clientX - knob.left - knob.width / 2) / zoom : 0;
  const offY = knob ? (clientY - knob.top - knob.height / 2) / zoom : 0;
  return {
    id: pointerId,
    /** A few moves arrive before the browser claims a finger for scrolling. */
    scrolls:
      pointerType !== "mouse" && !grip && getComputedStyle(currentTarget).touchAction === "pan-y",
    /** A knob caught by its edge moves with the finger, and does not jump under it. */
    held: (finger: Finger): Finger => ({ ...finger, x: finger.x - offX, y: finger.y - offY }),
    finger(now: PointerEvent): Finger {
      // The page may have shifted since the press.
      const { left, top } = currentTarget.getBoundingClientRect();
      return {
        x: (now.clientX - left) / zoom,
        y: (now.clientY - top) / zoom,
        dx: (now.clientX - clientX) / zoom,
        dy: (now.clientY - clientY) / zoom,
        grip,
      };
    },
  };
}
