import { Hand, Maximize, Megaphone, Timer, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "../i18n/format";
import { useNow } from "../sync/clock";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import { Badge } from "../ui/Surface";
import styles from "./Frame.module.css";
import { shortAddress } from "./Joining";
import type { View } from "./room";
import { useTexts } from "./texts";

type Props = { view: View; isOffline: boolean; withCode: boolean; children: ReactNode };

/** A pause covers nothing here: it is called so that the class looks at this very screen. */
export function Frame({ view, isOffline, withCode, children }: Props) {
  const t = useTexts();
  const format = useFormat();
  const { lesson, stage } = view;
  const isAtWork = lesson.phase === "building" && lesson.poll_card === null;
  const step = isAtWork ? lesson.script.steps[lesson.step] : undefined;
  const isClosed = lesson.phase === "closed";
  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <Logo markOnly />
        <h1>
          {format.text(lesson.title)}
          {lesson.round.number > 1 && ` · ${t("round", { number: lesson.round.number })}`}
        </h1>
        {isOffline && (
          <Badge tone="bad" icon={WifiOff}>
            {t("offline")}
          </Badge>
        )}
        {(lesson.paused || isClosed) && (
          <p className={styles.pause} role="status">
            <Hand aria-hidden />
            {t(isClosed ? "closed" : "paused")}
          </p>
        )}
        {lesson.countdown_ends && <Countdown ends={lesson.countdown_ends} />}
        {withCode && !view.joining_locked && !isClosed && (
          <p className={styles.entrance}>
            <span>{shortAddress(view.address)}</span> <b>{view.code}</b>
          </p>
        )}
        {document.fullscreenEnabled && (
          <Button
            variant="quiet"
            icon={Maximize}
            aria-label={t("fullScreen")}
            className={styles.fullScreen}
            onPress={() => document.documentElement.requestFullscreen()}
          />
        )}
      </header>
      <main className={styles.main}>
        {step && stage.screen === "wall" && withCode && (
          <p className={styles.step}>
            <b>{t("step", { number: lesson.step + 1, title: format.text(step.title) })}</b>{" "}
            {format.text(step.text)}
          </p>
        )}
        <div className={styles.screen}>{children}</div>
        {lesson.message && (
          <p className={classes(styles.message, lesson.message.length > 90 && styles.long)}>
            <Megaphone aria-hidden />
            <span role="status">{lesson.message}</span>
          </p>
        )}
      </main>
    </div>
  );
}

function Countdown({ ends }: { ends: string }) {
  const t = useTexts();
  const seconds = Math.max(0, Math.ceil((Date.parse(ends) - useNow(250)) / 1000));
  return (
    <p role="timer" className={classes(styles.countdown, seconds <= 30 && styles.soon)}>
      <Timer aria-hidden />
      {seconds
        ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
        : t("timeUp")}
    </p>
  );
}
