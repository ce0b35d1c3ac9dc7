// With layout and painting, a redraw takes about four times as long as its script.
const REST_PER_SCRIPT_MS = 7;
const LONGEST_REST_MS = 60;

/**
 * Redraws for each new value at once, unless the device is too slow for that. It then rests after
 * each redraw, which leaves those frames to the handle, and goes on with the newest value.
 */
export function paced<Value>(redraw: (value: Value) => void) {
  let waiting: { value: Value } | null = null;
  let restsUntil = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function catchUp() {
    clearTimeout(timer);
    if (!waiting) return;
    const { value } = waiting;
    waiting = null;
    const start = performance.now();
    redraw(value);
    const end = performance.now();
    restsUntil = end + Math.min((end - start) * REST_PER_SCRIPT_MS, LONGEST_REST_MS);
  }

  function offer(value: Value) {
    const rest = restsUntil - performance.now();
    if (rest > 0 && !waiting) timer = setTimeout(catchUp, rest);
    waiting = { value };
    if (rest <= 0) catchUp();
  }

  return { offer, catchUp };
}
