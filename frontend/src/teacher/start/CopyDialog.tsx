import { useState } from "react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { useLesson } from "../lesson/context";
import { FormDialog } from "../shell/Form";
import { about } from "../shell/lists";
import { useAction } from "../shell/queries";
import { upTo } from "../shell/upTo";
import { useClassChoice } from "./ClassChoice";
import { MAX_GROUPS } from "./StartForm";
import { useTexts } from "./texts";

export function copyLesson(id: string, body: Schemas["LessonCopy"]) {
  return unwrap(teacherApi.POST("/api/v1/lessons/{id}/copy/", { ...about(id), body }));
}

export function CopyDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [, navigate] = useLocation();
  const { lesson } = useLesson();
  const choice = useClassChoice(lesson.class_id);
  const [groups, setGroups] = useState(lesson.groups.length);
  const [keep_labels, setKeepLabels] = useState(true);
  const copy = useAction(
    async () => copyLesson(lesson.id, { class_id: await choice.classId(), groups, keep_labels }),
    { onSuccess: ({ id }) => navigate(`/lessons/${id}`), inForm: true },
  );
  return (
    <FormDialog
      title={t("copyTitle")}
      verb={t("copy")}
      action={copy}
      isReady={choice.isReady}
      onClose={onClose}
    >
      <p>{t("copyText")}</p>
      {choice.isReady && choice.fields}
      <Select label={t("groups")} options={upTo(MAX_GROUPS)} value={groups} onChange={setGroups} />
      {!lesson.script.game && (
        <Switch isSelected={keep_labels} onChange={setKeepLabels}>
          {t("keepLabels")}
        </Switch>
      )}
    </FormDialog>
  );
}
