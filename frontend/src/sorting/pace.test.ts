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
  }
  return { drawn, pace };
}

test("a quick device redraws in every frame", () => {
  expect(drag(5, 1).drawn).toEqual([0, 1, 2, 3, 4]);
});

test("a slow device skips places, but ends on the last when the finger rests", () => {
  const { drawn } = drag(8, 5);
  vi.advanceTimersByTime(60);

  expect(drawn.length).toBeLessThan(5);
  expect([drawn[0], drawn.at(-1)]).toEqual([0, 7]);
});

test("a finger that lifts gets its last place at once, and only once", () => {
  const { drawn, pace } = drag(2, 5);
  pace.catchUp();
  expect(drawn).toEqual([0, 1]);

  vi.runAllTimers();
  expect(drawn).toEqual([0, 1]);
});
