import { useCallback, useLayoutEffect, useRef } from "react";

/** A handler that keeps its identity yet sees the newest props, for a control that is memoized. */
export function useSteady<Args extends unknown[]>(handler: (...args: Args) => void) {
  const newest = useRef(handler);
  useLayoutEffect(() => {
    newest.current = handler;
  });
  return useCallback((...args: Args) => newest.current(...args), []);
}
