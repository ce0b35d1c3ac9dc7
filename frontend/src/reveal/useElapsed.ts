import { useEffect, useState } from "react";

/** The milliseconds since `key` last changed, counted in ticks, until they reach `limit`. */
export function useElapsed(key: string | number, limit: number, tick: number): number {
  const [clock, setClock] = useState({ key, elapsed: 0 });
  if (clock.key !== key) setClock({ key, elapsed: 0 });
  const elapsed = clock.key === key ? clock.elapsed : 0;
  const isRunning = elapsed < limit;
  useEffect(() => {
    if (!isRunning) return;
    const start = performance.now();
    const timer = setInterval(() => setClock({ key, elapsed: performance.now() - start }), tick);
    return () => clearInterval(timer);
  }, [key, isRunning, tick]);
  return elapsed;
}
