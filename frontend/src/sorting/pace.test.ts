import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { paced } from "./pace";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A finger that moves on in each of so many frames, on a device that takes so long to redraw. */
function drag(frames: number, scriptMs: number) {
  const drawn: number[] = [];
  const pace = paced((place: number) => {
    drawn.push(place);
    vi.advanceTimersByTime(scriptMs);
  });
  for (let frame = 0; frame < frames; frame++) {
    vi.advanceTimersByTime(16 - (performance.now() % 16));
    pace.offer(frame);
    vi.advanceTimersByTime(0);
  }
  return { drawn, pace };
}

test("a quick device redraws in every frame", () => {
  expect(drag(5, 1).drawn).toEqual([0, 1, 2, 3, 4]);
});

test("a slow device skips places, but ends on the last when the finger rests", () => {
  const { drawn } = drag(8, 10);
  vi.advanceTimersByTime(60);

  expect(drawn).toEqual([0, 2, 4, 6, 7]);
});

test("a finger that lifts gets its last place at once, and only once", () => {
  const { drawn, pace } = drag(2, 10);
  pace.catchUp();
  expect(drawn).toEqual([0, 1]);

  vi.runAllTimers();
  expect(drawn).toEqual([0, 1]);
});
