import { useLayoutEffect, useState } from "react";

/** A ref for an element, and its content's size as it changes; 0 by 0 until it is measured. */
export function useSize<Box extends HTMLElement = HTMLDivElement>() {
  const [element, ref] = useState<Box | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return { ref, element, ...size };
}
