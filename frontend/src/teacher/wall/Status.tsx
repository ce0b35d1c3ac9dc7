import { Check, Hand, Hourglass, MessageSquare, PencilLine } from "lucide-react";
import { classes } from "../../ui/classes";
import { Badge } from "../../ui/Surface";
import { type Group, useLesson } from "../lesson/context";
import { useTexts } from "./texts";
import styles from "./Wall.module.css";

export function Badges({ group, stuckFor }: { group: Group; stuckFor: number }) {
  const t = useTexts();
  return (
    <div className={styles.badges}>
      {group.needs_help && (
        <Badge tone="bad" icon={Hand}>
          {t("help")}
        </Badge>
      )}
      {stuckFor > 0 && (
        <Badge tone="warn" icon={Hourglass}>
          {t("stuck", { minutes: stuckFor })}
        </Badge>
      )}
      {group.handed_in && !group.changed_since && (
        <Badge tone="good" icon={Check}>
          {t("handedIn")}
        </Badge>
      )}
      {group.changed_since && (
        <Badge tone="training" icon={PencilLine}>
          {t("changedSince")}
        </Badge>
      )}
      {group.note && <Badge icon={MessageSquare}>{t("hasNote")}</Badge>}
    </div>
  );
}

/** A full dot is connected, a ring is not. Without our own socket we cannot tell. */
export function PupilName({ pupil }: { pupil: Group["pupils"][number] }) {
  const t = useTexts();
  const { online, status } = useLesson();
  const isHere = online.has(pupil.id);
  const isAway = !isHere && status === "live";
  return (
    <span className={classes(styles.pupil, isHere && styles.here, isAway && styles.away)}>
      {pupil.nickname}
      {isAway && <span className="unseen"> ({t("away")})</span>}
    </span>
  );
}

export function PupilNames({ group }: { group: Group }) {
  const t = useTexts();
  return (
    <p className={styles.pupils}>
      {group.pupils.map((pupil) => (
        <PupilName key={pupil.id} pupil={pupil} />
      ))}
      {group.pupils.length === 0 && t("nobody")}
    </p>
  );
}
