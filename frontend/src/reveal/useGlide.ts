import { useLayoutEffect, useRef } from "react";

const GLIDE = { duration: 900, easing: "ease-in-out" };

/** A ref for a list whose children glide to their new places when their order changes. */
export function useGlide<List extends HTMLElement>(order: string) {
  const list = useRef<List>(null);
  const places = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const rows = [...(list.current?.children ?? [])] as HTMLElement[];
    for (const [place, row] of rows.entries()) {
      const from = rows[places.current.get(row) ?? place] ?? row;
      places.current.set(row, place);
      if (from === row || isCalm) continue;
      row.animate(
        { transform: [`translateY(${from.offsetTop - row.offsetTop}px)`, "none"] },
        GLIDE,
      );
    }
  }, [order]);
  return list;
}
