import type { ReactNode } from "react";

const takeFocus = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });

/** A new screen's heading. It takes the focus, so that a screen reader starts from there. */
export function Title({ children, className }: { children: ReactNode; className?: string }) {
  return (
    <h1 ref={takeFocus} tabIndex={-1} className={className} style={{ outline: "none" }}>
      {children}
    </h1>
  );
}
