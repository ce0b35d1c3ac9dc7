import {
  type DOMAttributes,
  type PointerEvent,
  useCallback,
  useEffect,
  useMemo,
  useRef,
} from "react";
import { flushSync } from "react-dom";
import { useSteady } from "../ui/useSteady";
import { paced } from "./pace";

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
  /** Moves the handle without a render. Where this is given, a slow device may skip an `onMove`. */
  onFollow?: (finger: Finger) => void;
  /** Also when the browser takes the finger away, which gives no position. */
  onEnd: (finger: Finger | null) => void;
  onTap?: (finger: Finger) => void;
}

type Pointer = Pick<PointerEvent, "pointerId" | "clientX" | "clientY">;
type Press = ReturnType<typeof pressOf>;

// A child's tap wobbles.
const SLOP = 10;

/** Follows one finger or the mouse. A press that stays put remains a tap on what lies under it. */
export function useDrag({ onTap, ...on }: Handlers): DOMAttributes<HTMLElement> {
  const press = useRef<Press | null>(null);
  const dragged = useRef(false);
  const followed = (event: Pointer) =>
    press.current?.id === event.pointerId ? press.current.finger(event) : null;

  const [onMove, onEnd] = [useSteady(on.onMove), useSteady(on.onEnd)];
  const onFollow = useSteady((finger: Finger) => on.onFollow?.(finger));
  const pace = useMemo(
    () =>
      paced((finger: Finger) => {
        if (!press.current) return;
        flushSync(() => onMove(finger));
        onFollow(finger);
        // Asking for a size does the layout now, and not in the next frame.
        press.current?.element.getBoundingClientRect();
      }),
    [onMove, onFollow],
  );

  function end(finger: Finger | null) {
    pace.catchUp();
    release();
    if (dragged.current) onEnd(finger);
  }

  const move = useSteady((event: globalThis.PointerEvent) => {
    const pressed = press.current;
    const finger = followed(event);
    if (!pressed || !finger) return;
    // A mouse button was let go outside, before it had dragged.
    if (!event.buttons && !dragged.current) return release();
    if (!dragged.current) {
      if (Math.hypot(finger.dx, finger.dy) < (finger.grip ? SLOP / 3 : SLOP)) return;
      if (pressed.scrolls && Math.abs(finger.dy) > Math.abs(finger.dx)) return;
      dragged.current = true;
      pressed.element.setPointerCapture(event.pointerId);
    }
    event.stopPropagation();
    const held = pressed.held(finger);
    pace.offer(held);
    if (on.onFollow) onFollow(held);
    else pace.catchUp(); // only a render moves it, so that must be in this frame
  });

  const release = useCallback(() => {
    press.current = null;
    removeEventListener("pointermove", move, true);
  }, [move]);
  useEffect(() => release, [release]);

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      press.current = pressOf(event);
      dragged.current = false;
      // Moves are caught before they reach React, whose events are dear at sixty a second.
      addEventListener("pointermove", move, true);
    },
    onPointerUp(event) {
      const finger = followed(event);
      if (!finger) return;
      end(finger);
      if (!dragged.current) onTap?.(finger);
    },
    onPointerCancel(event) {
      if (followed(event)) end(null);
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
    element: currentTarget,
    /** A few moves arrive before the browser claims a finger for scrolling. */
    scrolls:
      pointerType !== "mouse" && !grip && getComputedStyle(currentTarget).touchAction === "pan-y",
    /** A knob caught by its edge moves with the finger, and does not jump under it. */
    held: (finger: Finger): Finger => ({ ...finger, x: finger.x - offX, y: finger.y - offY }),
    finger(now: Pointer): Finger {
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
