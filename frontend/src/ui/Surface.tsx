import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes";
import styles from "./Surface.module.css";

/** A sheet of paper on the table. */
export function Panel({ className, ...props }: ComponentProps<"section">) {
  return <section {...props} className={classes(styles.panel, className)} />;
}

type TonedProps = {
  tone?: "plain" | "brand" | "good" | "bad" | "warn" | "training" | "test";
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
};

/** A word or two of status. */
export function Badge({ tone = "plain", icon: Icon, className, children }: TonedProps) {
  return (
    <span className={classes(styles.badge, styles[tone], className)}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

/** A sentence that stays in sight, and is read aloud when it changes. */
export function Notice({ tone = "brand", icon: Icon, className, children }: TonedProps) {
  return (
    <div role="status" className={classes(styles.notice, styles[tone], className)}>
      {Icon && <Icon aria-hidden />}
      <div>{children}</div>
    </div>
  );
}
