import { CloudAlert, type LucideIcon, Sprout } from "lucide-react";
import type { ReactNode } from "react";
import { useRefusal } from "../i18n/refusals";
import { Button } from "./Button";
import { classes } from "./classes";
import styles from "./States.module.css";
import { useTexts } from "./texts";

export function Loading({ label }: { label?: string }) {
  const t = useTexts();
  return (
    <div className={classes(styles.state, styles.patient)} role="status">
      <span className={styles.shuffle}>
        <i />
        <i />
        <i />
      </span>
      {label ?? t("loading")}
    </div>
  );
}

type EmptyProps = { icon?: LucideIcon; title: string; children?: ReactNode };

export function Empty({ icon: Icon = Sprout, title, children }: EmptyProps) {
  return (
    <div className={styles.state}>
      <span className={styles.icon}>
        <Icon aria-hidden />
      </span>
      <p className={styles.title}>{title}</p>
      {children}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const t = useTexts();
  const refusal = useRefusal();
  return (
    <div role="alert">
      <Empty icon={CloudAlert} title={refusal(error)}>
        {onRetry && <Button onPress={() => onRetry()}>{t("retry")}</Button>}
      </Empty>
    </div>
  );
}

export function Crashed() {
  const t = useTexts();
  return (
    <main>
      <Empty icon={CloudAlert} title={t("crashed")}>
        <p>{t("crashedHint")}</p>
        <Button variant="primary" onPress={() => location.reload()}>
          {t("reload")}
        </Button>
      </Empty>
    </main>
  );
}
