import { Lock, Projector } from "lucide-react";
import { buttonClass } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Badge, Panel } from "../../ui/Surface";
import layout from "../shell/layout.module.css";
import { type Lesson, useLesson } from "./context";
import styles from "./Room.module.css";
import { useTexts } from "./texts";

export function projectorPath(lesson: Lesson): string {
  return `/projector/${lesson.id}#${lesson.projector_token}`;
}

/** The address, the code and its QR code. */
export function Entrance({ lesson }: { lesson: Lesson }) {
  const t = useTexts();
  return (
    <div className={styles.entrance}>
      <div>
        <p className={layout.hint}>{t("pupilsOpen")}</p>
        <p className={styles.address}>{lesson.address.replace(/^http:\/\//, "")}</p>
        <p className={layout.hint}>{t("andEnter")}</p>
        <p className={classes(layout.code, styles.code)} data-testid="lesson-code">
          {lesson.code}
        </p>
      </div>
      {/* The code in the address makes the browser fetch a renewed one. */}
      <img src={`/api/v1/lessons/${lesson.id}/qr/?code=${lesson.code}`} alt={t("qrCode")} />
    </div>
  );
}

export function JoinPanel() {
  const t = useTexts();
  const { lesson } = useLesson();
  const isEmpty = lesson.groups.every(({ pupils }) => pupils.length === 0);
  return (
    <Panel className={layout.tight} aria-label={t("joining")}>
      <Entrance lesson={lesson} />
      {lesson.joining_locked && (
        <Badge tone="warn" icon={Lock}>
          {t("joiningLocked")}
        </Badge>
      )}
      <a
        href={projectorPath(lesson)}
        target="_blank"
        rel="noopener"
        className={buttonClass({ variant: isEmpty ? "primary" : "secondary" })}
      >
        <Projector aria-hidden />
        {t("openProjector")}
      </a>
    </Panel>
  );
}
