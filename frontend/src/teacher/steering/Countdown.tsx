import { Timer } from "lucide-react";
import { serverNow, useNow } from "../../sync/clock";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useLesson } from "../lesson/context";
import { DialogButton } from "../shell/DialogButton";
import layout from "../shell/layout.module.css";
import styles from "./Steering.module.css";
import { useTexts } from "./texts";

const MINUTES = [1, 2, 3, 5, 10, 15];

const secondsUntil = (end: string, now: number) =>
  Math.max(0, Math.round((Date.parse(end) - now) / 1000));

function TimeLeft({ end }: { end: string }) {
  const left = secondsUntil(end, useNow(500));
  return (
    <b className={styles.timeLeft}>
      <span className="unseen">{useTexts()("countdown")} </span>
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </b>
  );
}

function CountdownDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const end = lesson.countdown_ends;
  const set = (countdown: number | null) => change({ countdown }).then((ok) => ok && onClose());
  return (
    <Dialog
      title={t("countdown")}
      onClose={onClose}
      actions={
        end && (
          <>
            <Button onPress={() => set(secondsUntil(end, serverNow()) + 60)}>{t("oneMore")}</Button>
            <Button onPress={() => set(null)}>{t("stopCountdown")}</Button>
          </>
        )
      }
    >
      <div className={styles.minutes}>
        {MINUTES.map((minutes) => (
          <Button key={minutes} onPress={() => set(60 * minutes)}>
            {t("minutes", { minutes })}
          </Button>
        ))}
      </div>
      <p className={layout.hint}>{t("countdownHint")}</p>
    </Dialog>
  );
}

export function CountdownButton() {
  const t = useTexts();
  const end = useLesson().lesson.countdown_ends;
  return (
    <DialogButton icon={Timer} dialog={(close) => <CountdownDialog onClose={close} />}>
      {end ? <TimeLeft end={end} /> : t("countdown")}
    </DialogButton>
  );
}
