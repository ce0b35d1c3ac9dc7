import { useFormat } from "../../i18n/format";
import { ConnectionBadge } from "../../sync/ConnectionBadge";
import { PollPanel } from "../labels/PollPanel";
import layout from "../shell/layout.module.css";
import { PhaseBadge } from "../shell/PhaseBadge";
import { NextPanel } from "../steering/NextPanel";
import { Toolbar } from "../steering/Toolbar";
import { HelpCalls } from "../wall/HelpCalls";
import { useLesson } from "./context";
import { JoinPanel } from "./JoinPanel";
import { ArchivedNotice, Notices, TrialNotice } from "./Notices";
import { useClass } from "./queries";
import styles from "./Room.module.css";
import { Sections } from "./Sections";

/** The lesson's page: what to do next on one side, what the class is doing on the other. */
export function Room() {
  const { lesson, status } = useLesson();
  const title = useFormat().text(lesson.title);
  const schoolClass = useClass();
  const isArchived = lesson.archived || schoolClass?.archived;
  return (
    <div className={styles.room}>
      <title>{`${title} · Treeroom`}</title>
      <div className={styles.head}>
        <div>
          <h1>{title}</h1>
          <div className={layout.row}>
            <b>{schoolClass?.name}</b>
            <PhaseBadge lesson={lesson} />
            <ConnectionBadge status={status} />
          </div>
        </div>
        <Toolbar />
      </div>
      <div className={styles.side}>
        {schoolClass?.trial && <TrialNotice />}
        {isArchived ? (
          <ArchivedNotice wholeClass={schoolClass?.archived} />
        ) : (
          lesson.phase !== "closed" && <JoinPanel />
        )}
        {lesson.poll_card !== null && <PollPanel cardId={lesson.poll_card} />}
        {!isArchived && <NextPanel />}
      </div>
      <div className={styles.main}>
        <Notices className={styles.notices} />
        <Sections />
      </div>
      <HelpCalls />
    </div>
  );
}
