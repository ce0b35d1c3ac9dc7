import { CircleAlert, CircleCheck, Info } from "lucide-react";
import { useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { classes } from "./classes";
import styles from "./Toast.module.css";

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert };
type Toast = { id: number; text: string; tone: keyof typeof ICONS };

const listeners = new Set<() => void>();
let shown: Toast[] = [];
let made = 0;
let hosts: HTMLElement[] = [];

function show(toasts: Toast[]) {
  shown = toasts;
  for (const listener of listeners) listener();
}

function hide(id: number) {
  show(shown.filter((other) => other.id !== id));
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says something in passing, for as long as a slow reader needs. */
export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const id = made++;
  // A pile would hide the page, so only the last failure outlasts the next toast.
  const kept = shown.filter((other) => other.tone === "bad" && other.text !== text);
  show([...kept.slice(-1), { id, text, tone }]);
  setTimeout(() => hide(id), 3000 + 80 * text.length);
}

/** Behind an open dialog nothing is seen or read aloud, so toasts move into the topmost. */
export function hostToasts(dialog: HTMLElement, until: AbortSignal): void {
  hosts = [dialog, ...hosts];
  show(shown);
  until.addEventListener("abort", () => {
    hosts = hosts.filter((host) => host !== dialog);
    show(shown);
  });
}

export function Toasts() {
  const toasts = useSyncExternalStore(subscribe, () => shown);
  const host = useSyncExternalStore(subscribe, () => hosts[0]);
  const log = (
    <div className={styles.toasts} role="log">
      {toasts.map(({ id, text, tone }) => {
        const Icon = ICONS[tone];
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: it goes by itself, and takes no focus
          <p key={id} className={classes(styles.toast, styles[tone])} onClick={() => hide(id)}>
            <Icon aria-hidden />
            {text}
          </p>
        );
      })}
    </div>
  );
  return host ? createPortal(log, host) : log;
}
