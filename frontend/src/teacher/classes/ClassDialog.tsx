import { Archive, LogOut, Trash2 } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { TextField } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { Checkbox } from "../../ui/Switch";
import { ConfirmButton } from "../shell/ConfirmButton";
import { FormDialog } from "../shell/Form";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { about, useTeachers } from "../shell/lists";
import { useAction } from "../shell/queries";
import { useTeacher } from "../shell/session";
import { useTexts } from "./texts";

type Change = Schemas["ClassChange"];
type Props = { schoolClass: Schemas["ClassInfo"]; onClose: () => void };

const outdates = [["classes"], ["lessons"]];
const NEVER = 0;

function changeClass(id: string, body: Change) {
  return unwrap(teacherApi.PATCH("/api/v1/classes/{id}/", { ...about(id), body }));
}

export function useClassChange(id: string) {
  return useAction((body: Change) => changeClass(id, body), { outdates });
}

function CoTeachers({ ids, onChange }: { ids: string[]; onChange: (ids: string[]) => void }) {
  const t = useTexts();
  const me = useTeacher();
  return (
    <Loaded query={useTeachers()}>
      {(teachers) => (
        <fieldset className={layout.fieldset}>
          <legend>{t("coTeachers")}</legend>
          <p className={layout.hint}>
            {t(teachers.length > 1 ? "coTeachersHint" : "noColleagues")}
          </p>
          <div className={layout.checks}>
            {teachers
              .filter(({ id }) => id !== me.id)
              .map(({ id, name }) => (
                <Checkbox
                  key={id}
                  isSelected={ids.includes(id)}
                  onChange={(isIn) =>
                    onChange(isIn ? [...ids, id] : ids.filter((one) => one !== id))
                  }
                >
                  {name}
                </Checkbox>
              ))}
          </div>
        </fieldset>
      )}
    </Loaded>
  );
}

function Endings({ schoolClass }: Pick<Props, "schoolClass">) {
  const t = useTexts();
  const me = useTeacher();
  const { id, name, archived, teachers } = schoolClass;
  const others = teachers.map((one) => one.id).filter((one) => one !== me.id);
  const { mutate } = useClassChange(id);
  const remove = useAction(() => unwrap(teacherApi.DELETE("/api/v1/classes/{id}/", about(id))), {
    outdates,
  });
  return (
    <div className={layout.row}>
      {!archived && (
        <ConfirmButton
          icon={Archive}
          question={t("archiveQuestion", { name })}
          consequence={t("archiveConsequence")}
          verb={t("archive")}
          onConfirm={() => mutate({ archived: true })}
        >
          {t("archive")}
        </ConfirmButton>
      )}
      {others.length > 0 && (
        <ConfirmButton
          icon={LogOut}
          question={t("leaveQuestion", { name })}
          consequence={t("leaveConsequence")}
          verb={t("leave")}
          onConfirm={() => mutate({ teacher_ids: others })}
        >
          {t("leave")}
        </ConfirmButton>
      )}
      <ConfirmButton
        variant="danger"
        icon={Trash2}
        danger
        question={t("deleteQuestion", { name })}
        consequence={t("deleteConsequence")}
        verb={t("deleteForGood")}
        onConfirm={() => remove.mutate()}
      >
        {t("delete")}
      </ConfirmButton>
    </div>
  );
}

export function ClassDialog({ schoolClass, onClose }: Props) {
  const t = useTexts();
  const [changed, setChanged] = useState<Change>({});
  const change = (more: Change) => setChanged({ ...changed, ...more });
  const { name, forget_names_after } = { ...schoolClass, ...changed };
  const periods = new Set([1, 30, 365, schoolClass.forget_names_after ?? 1]);
  const save = useAction(() => changeClass(schoolClass.id, changed), {
    outdates,
    onSuccess: onClose,
    inForm: true,
  });
  return (
    <FormDialog
      title={t("settingsOf", { name: schoolClass.name })}
      verb={t("save")}
      action={save}
      isReady={name.trim() !== ""}
      onClose={onClose}
    >
      <TextField
        label={t("name")}
        value={name}
        onChange={(name) => change({ name })}
        maxLength={80}
      />
      <CoTeachers
        ids={changed.teacher_ids ?? schoolClass.teachers.map(({ id }) => id)}
        onChange={(teacher_ids) => change({ teacher_ids })}
      />
      <Select
        label={t("forget")}
        description={t("forgetHint")}
        options={[
          ...[...periods].map((count) => ({ id: count, label: t("days", { count }) })),
          { id: NEVER, label: t("never") },
        ]}
        value={forget_names_after ?? NEVER}
        onChange={(days) => change({ forget_names_after: days === NEVER ? null : days })}
      />
      <Endings schoolClass={schoolClass} />
    </FormDialog>
  );
}
