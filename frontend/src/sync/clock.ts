/** The server's time, since this device's may be wrong. */
import { useEffect, useState } from "react";

let ahead = 0;

export function setClock(serverTime: string): void {
  ahead = Date.parse(serverTime) - Date.now();
}

export function serverNow(): number {
  return Date.now() + ahead;
}

/** The time, and a new render every so many milliseconds. */
export function useNow(every: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return serverNow();
}
