import { Lock } from "lucide-react";
import { classes } from "../../ui/classes";
import { Notice, Panel } from "../../ui/Surface";
import layout from "../shell/layout.module.css";
import { ProjectorLink } from "../steering/ProjectorDialog";
import { useLesson } from "./context";
import { Entrance } from "./Entrance";
import styles from "./Room.module.css";
import { useTexts } from "./texts";

export function JoinPanel() {
  const t = useTexts();
  const { lesson } = useLesson();
  const isEmpty = lesson.groups.every(({ pupils }) => pupils.length === 0);
  return (
    <Panel className={classes(layout.tight, !isEmpty && styles.joined)} aria-label={t("joining")}>
      <Entrance lesson={lesson} />
      {lesson.joining_locked && (
        <Notice tone="warn" icon={Lock}>
          {t("joiningLocked")}
        </Notice>
      )}
      {isEmpty && <ProjectorLink />}
    </Panel>
  );
}
