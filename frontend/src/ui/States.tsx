import { CloudAlert, type LucideIcon, Sprout, WifiOff } from "lucide-react";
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

/** Without `onRetry`, whoever shows it keeps trying while the network is down. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const t = useTexts();
  const refusal = useRefusal();
  const isWaiting = !onRetry && (error as { code?: string } | null)?.code === "offline";
  return (
    <div role="alert">
      <Empty
        icon={isWaiting ? WifiOff : CloudAlert}
        title={isWaiting ? t("waiting") : refusal(error)}
      >
        {isWaiting && <p>{t("waitingHint")}</p>}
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
