import { Archive, Copy, Flag, Pencil, Trash2 } from "lucide-react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { PrintButton } from "../../printing/PrintDialog";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { ConfirmButton } from "../shell/ConfirmButton";
import { DialogButton } from "../shell/DialogButton";
import layout from "../shell/layout.module.css";
import { about } from "../shell/lists";
import { NameDialog } from "../shell/NameDialog";
import { useAction } from "../shell/queries";
import { CopyDialog, copyLesson } from "../start/CopyDialog";
import { TrialButton } from "../start/TrialButton";
import { useLesson } from "./context";
import { changeLesson, useClass } from "./queries";
import styles from "./Room.module.css";
import { useTexts } from "./texts";

/** What is done to a lesson once, rather than during it. */
export function LessonMenu({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const title = useFormat().text(lesson.title);
  const [, navigate] = useLocation();
  const remove = useAction(
    () => unwrap(teacherApi.DELETE("/api/v1/lessons/{id}/", about(lesson.id))),
    { onSuccess: () => navigate("/", { replace: true }) },
  );
  const isTrial = useClass()?.trial;
  const phase = lesson.phase === "labelling" ? "labelling" : "building";
  return (
    <Dialog title={title} onClose={onClose}>
      <div className={classes(layout.tight, styles.menu)}>
        <PrintButton />
        {!isTrial && (
          <TrialButton
            startIn={(class_id) => copyLesson(lesson.id, { class_id, groups: 2, phase })}
          />
        )}
        <DialogButton icon={Copy} dialog={(close) => <CopyDialog onClose={close} />}>
          {t("copy")}
        </DialogButton>
        <DialogButton
          icon={Pencil}
          dialog={(close) => (
            <NameDialog
              title={t("rename")}
              name={title}
              save={(name) => changeLesson(lesson.id, { title: name })}
              outdates={[]}
              onClose={close}
            />
          )}
        >
          {t("rename")}
        </DialogButton>
        {lesson.phase !== "closed" && (
          <ConfirmButton
            icon={Flag}
            question={t("endQuestion")}
            consequence={t("endConsequence")}
            verb={t("end")}
            onConfirm={() => change({ phase: "closed", poll_card: null }).then(onClose)}
          >
            {t("end")}
          </ConfirmButton>
        )}
        {!lesson.archived && (
          <ConfirmButton
            icon={Archive}
            question={t("archiveQuestion")}
            consequence={t("archiveConsequence")}
            verb={t("archive")}
            onConfirm={() => change({ archived: true }).then(onClose)}
          >
            {t("archive")}
          </ConfirmButton>
        )}
        <ConfirmButton
          icon={Trash2}
          variant="danger"
          danger
          question={t("deleteQuestion", { title })}
          consequence={t("deleteConsequence")}
          verb={t("deleteForGood")}
          onConfirm={() => remove.mutate()}
        >
          {t("delete")}
        </ConfirmButton>
      </div>
    </Dialog>
  );
}
