import { UserMinus } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { useGroupName } from "../../i18n/groups";
import { TextField } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { type Group, useLesson } from "../lesson/context";
import { useLessonAction } from "../lesson/queries";
import { ConfirmButton } from "../shell/ConfirmButton";
import { FormDialog } from "../shell/Form";
import { about } from "../shell/lists";
import { useTexts } from "./texts";

type Props = { pupil: Group["pupils"][number]; group: Group; onClose: () => void };

export function PupilDialog({ pupil, group, onClose }: Props) {
  const t = useTexts();
  const groupName = useGroupName();
  const { groups } = useLesson().lesson;
  const [nickname, setNickname] = useState(pupil.nickname);
  const [group_id, setGroup] = useState(group.id);
  const save = useLessonAction(
    () => {
      const request = { ...about(pupil.id), body: { nickname, group_id } };
      return unwrap(teacherApi.PATCH("/api/v1/pupils/{id}/", request));
    },
    { onSuccess: onClose, inForm: true },
  );
  const remove = useLessonAction(() =>
    unwrap(teacherApi.DELETE("/api/v1/pupils/{id}/", about(pupil.id))),
  );
  return (
    <FormDialog
      title={pupil.nickname}
      verb={t("save")}
      action={save}
      isReady={nickname.trim() !== ""}
      onClose={onClose}
    >
      <TextField label={t("nickname")} value={nickname} onChange={setNickname} maxLength={32} />
      <Select
        label={t("group")}
        options={groups.map((one) => ({ id: one.id, label: groupName(one) }))}
        value={group_id}
        onChange={setGroup}
      />
      <ConfirmButton
        variant="danger"
        icon={UserMinus}
        danger
        question={t("removeQuestion", { name: pupil.nickname })}
        consequence={t("removeConsequence")}
        verb={t("remove")}
        onConfirm={() => remove.mutate()}
      >
        {t("removeFromLesson")}
      </ConfirmButton>
    </FormDialog>
  );
}
