import { CircleAlert, CircleCheck, Info } from "lucide-react";
import { useSyncExternalStore } from "react";
import { classes } from "./classes";
import styles from "./Toast.module.css";

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert };
type Toast = { id: number; text: string; tone: keyof typeof ICONS };

const listeners = new Set<() => void>();
let shown: Toast[] = [];
let made = 0;

function show(toasts: Toast[]) {
  shown = toasts;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says something in passing, for as long as a slow reader needs. */
export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const id = made++;
  show([...shown.filter((other) => other.text !== text).slice(-2), { id, text, tone }]);
  setTimeout(() => show(shown.filter((other) => other.id !== id)), 3000 + 80 * text.length);
}

export function Toasts() {
  const toasts = useSyncExternalStore(subscribe, () => shown);
  return (
    // The attribute keeps react-aria from hiding this from screen readers behind a dialog.
    <div className={styles.toasts} role="log" data-react-aria-top-layer>
      {toasts.map(({ id, text, tone }) => {
        const Icon = ICONS[tone];
        return (
          <p key={id} className={classes(styles.toast, styles[tone])}>
            <Icon aria-hidden />
            {text}
          </p>
        );
      })}
    </div>
  );
}
