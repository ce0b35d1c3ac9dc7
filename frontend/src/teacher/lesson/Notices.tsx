import { Archive, Megaphone, Pause } from "lucide-react";
import { Link, useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { Button, buttonClass } from "../../ui/Button";
import { Notice, Panel } from "../../ui/Surface";
import layout from "../shell/layout.module.css";
import { about } from "../shell/lists";
import { useAction } from "../shell/queries";
import { PupilLink } from "../start/TrialButton";
import { useLesson } from "./context";
import { useTexts } from "./texts";

/** What is in force, whichever section is open. */
export function Notices({ className }: { className?: string }) {
  const t = useTexts();
  const { lesson, change } = useLesson();
  return (
    <div className={className}>
      {lesson.paused && (
        <Notice tone="warn" icon={Pause}>
          <b>{t("paused")}</b>
        </Notice>
      )}
      {lesson.message && (
        <Notice icon={Megaphone}>
          <div className={layout.spread}>
            <span className={layout.grow}>{lesson.message}</span>
            <Button onPress={() => change({ message: "" })}>{t("takeDown")}</Button>
          </div>
        </Notice>
      )}
    </div>
  );
}

export function TrialNotice() {
  const t = useTexts();
  const { lesson } = useLesson();
  const [, navigate] = useLocation();
  const end = useAction(
    () => unwrap(teacherApi.DELETE("/api/v1/classes/{id}/", about(lesson.class_id))),
    { onSuccess: () => navigate("/") },
  );
  return (
    <Panel className={layout.tight}>
      <p>{t("isTrial")}</p>
      <PupilLink code={lesson.code} />
      <Button isPending={end.isPending} onPress={() => end.mutate()}>
        {t("endTrial")}
      </Button>
    </Panel>
  );
}

export function ArchivedNotice({ wholeClass }: { wholeClass?: boolean }) {
  const t = useTexts();
  const { change } = useLesson();
  return (
    <Panel className={layout.tight}>
      <Notice tone="plain" icon={Archive}>
        {t(wholeClass ? "classArchived" : "isArchived")}
      </Notice>
      {wholeClass ? (
        <Link href="/classes" className={buttonClass()}>
          {t("toClasses")}
        </Link>
      ) : (
        <Button variant="primary" onPress={() => change({ archived: false })}>
          {t("unarchive")}
        </Button>
      )}
    </Panel>
  );
}
