import { type ComponentProps, type SyntheticEvent, useCallback, useState } from "react";
import { createPortal } from "react-dom";
import { classes } from "./classes";
import styles from "./Modal.module.css";
import { hostToasts } from "./Toast";

type Props = Omit<ComponentProps<"dialog">, "onClose"> & {
  /** Asked for by Escape or, unless an alert, a tap beside it. Without it, the user cannot leave. */
  onDismiss?: () => void;
};

/** Keeps a dialog to the part of the screen that the on-screen keyboard leaves. */
function fitAboveKeyboard(dialog: HTMLElement, signal: AbortSignal) {
  const viewport = visualViewport as VisualViewport;
  function fit() {
    const isZoomed = viewport.scale > 1.01;
    dialog.style.top = isZoomed ? "" : `${viewport.offsetTop}px`;
    dialog.style.height = isZoomed ? "" : `${viewport.height}px`;
  }
  fit();
  for (const type of ["resize", "scroll"]) viewport.addEventListener(type, fit, { signal });
}

/** Covers the screen with the browser's own dialog, which holds the focus and gives it back. */
export function Modal({ onDismiss, role = "dialog", className, children, ...props }: Props) {
  // The content comes second, because `autoFocus` does nothing in a dialog that is still shut.
  const [isOpen, setIsOpen] = useState(false);
  const [isPressedBeside, setIsPressedBeside] = useState(false);
  // An alert may open under a finger that was aiming at something else.
  const isBeside = ({ target, currentTarget }: SyntheticEvent) =>
    target === currentTarget && role !== "alertdialog";
  const open = useCallback((dialog: HTMLDialogElement) => {
    const shown = new AbortController();
    const { signal } = shown;
    dialog.showModal();
    dialog.focus();
    // A browser shuts a dialog at the second Escape, whatever the page says.
    dialog.addEventListener("close", () => dialog.open || dialog.showModal(), { signal });
    fitAboveKeyboard(dialog, signal);
    hostToasts(dialog, signal);
    setIsOpen(true);
    return () => {
      shown.abort();
      dialog.close();
    };
  }, []);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as `cancel`
    <dialog
      {...props}
      ref={open}
      role={role}
      tabIndex={-1}
      className={classes(styles.modal, className)}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onDismiss?.();
      }}
      // Selecting text inside and letting go outside is a click here too.
      onPointerDown={(event) => setIsPressedBeside(isBeside(event))}
      onClick={(event) => isPressedBeside && isBeside(event) && onDismiss?.()}
    >
      {isOpen && children}
    </dialog>,
    document.body,
  );
}
