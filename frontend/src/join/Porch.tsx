import type { ReactNode } from "react";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Logo } from "../ui/Logo";
import styles from "./join.module.css";

/** The frame of every screen before the lesson. */
export function Porch({ children, footer }: { children: ReactNode; footer?: ReactNode }) {
  return (
    <div className={styles.porch}>
      <header>
        <span className={styles.logo}>
          <Logo />
        </span>
        <LanguageSwitch />
      </header>
      <main>{children}</main>
      {footer && <footer>{footer}</footer>}
    </div>
  );
}
