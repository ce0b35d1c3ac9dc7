import type { ReactNode } from "react";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Logo } from "../../ui/Logo";
import { Panel } from "../../ui/Surface";
import layout from "../shell/layout.module.css";
import styles from "./Doorstep.module.css";

/** The frame of the pages that come before signing in. */
export function Doorstep({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className={styles.doorstep}>
      <div className={layout.spread}>
        <span className={styles.logo}>
          <Logo />
        </span>
        <LanguageSwitch />
      </div>
      <Panel className={styles.sheet}>
        <h1>{title}</h1>
        {children}
      </Panel>
    </main>
  );
}
