const REST_PER_WORK = 2;
const LONGEST_REST_MS = 40;
const FRAME_MS = 20;

/**
 * Redraws for the newest value just after a frame, in time that would be idle, so that the next
 * frame has only to paint. A slow device then rests, and passes over the values of that time.
 */
export function paced<Value>(redraw: (value: Value) => void) {
  let waiting: { value: Value } | null = null;
  let restsUntil = 0;
  const timers: ReturnType<typeof setTimeout>[] = [];

  function catchUp() {
    for (const timer of timers.splice(0)) clearTimeout(timer);
    if (!waiting) return;
    const { value } = waiting;
    waiting = null;
    const start = performance.now();
    redraw(value);
    const end = performance.now();
    restsUntil = end + Math.min((end - start) * REST_PER_WORK, LONGEST_REST_MS);
  }

  /** A finger's moves come as a frame begins. The longer wait is for a finger that stops. */
  function offer(value: Value) {
    waiting = { value };
    const rest = restsUntil - performance.now();
    timers.push(setTimeout(catchUp, rest > 0 ? rest + FRAME_MS : 0));
  }

  return { offer, catchUp };
}
