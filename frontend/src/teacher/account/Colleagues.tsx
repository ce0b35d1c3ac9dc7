import { Ellipsis, KeyRound, Trash2, UserPlus } from "lucide-react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Badge, Panel } from "../../ui/Surface";
import { Switch } from "../../ui/Switch";
import { ConfirmButton } from "../shell/ConfirmButton";
import { DialogButton } from "../shell/DialogButton";
import { useDay } from "../shell/dates";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { about, useTeachers } from "../shell/lists";
import { useAction } from "../shell/queries";
import { useTeacher } from "../shell/session";
import { InviteDialog, OpenInvitations } from "./Invitations";
import { ShownOnce } from "./ShownOnce";
import { useTexts } from "./texts";

type Teacher = Schemas["TeacherInfo"];

const outdates = [["teachers"], ["invitations"]];

function ColleagueDialog({ colleague, onClose }: { colleague: Teacher; onClose: () => void }) {
  const t = useTexts();
  const day = useDay();
  const { name } = colleague;
  const them = about(colleague.id);
  const reset = useAction(() => unwrap(teacherApi.POST("/api/v1/teachers/{id}/reset/", them)));
  const role = useAction(
    (admin: boolean) =>
      unwrap(teacherApi.PUT("/api/v1/teachers/{id}/role/", { ...them, body: { admin } })),
    { outdates },
  );
  const remove = useAction(() => unwrap(teacherApi.DELETE("/api/v1/teachers/{id}/", them)), {
    outdates,
  });
  if (reset.data) {
    return (
      <ShownOnce
        title={name}
        label={t("resetLink")}
        text={t("linkText", { day: day(reset.data.expires) })}
        value={reset.data.url}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Switch isSelected={colleague.admin} onChange={(admin) => role.mutate(admin)}>
        {t("isAdmin")}
      </Switch>
      <Button icon={KeyRound} isPending={reset.isPending} onPress={() => reset.mutate()}>
        {t("makeReset")}
      </Button>
      <ConfirmButton
        variant="danger"
        icon={Trash2}
        danger
        question={t("removeQuestion", { name })}
        consequence={t("removeConsequence")}
        verb={t("removeForGood")}
        onConfirm={() => remove.mutate()}
      >
        {t("remove")}
      </ConfirmButton>
    </Dialog>
  );
}

function Roll({ teachers }: { teachers: Teacher[] }) {
  const t = useTexts();
  const format = useFormat();
  const me = useTeacher();
  const admins = teachers.filter(({ admin }) => admin).map(({ name }) => name);
  return (
    <>
      <p className={layout.hint}>
        {me.admin ? t("colleaguesHint") : t("askAdmin", { names: format.list(admins, "or") })}
      </p>
      <ul className={layout.list}>
        {teachers.map((teacher) => (
          <li key={teacher.id}>
            <b className={layout.grow}>{teacher.name}</b>
            {teacher.admin && <Badge tone="brand">{t("administrator")}</Badge>}
            {me.admin && teacher.id !== me.id && (
              <DialogButton
                variant="quiet"
                icon={Ellipsis}
                aria-label={t("manage", { name: teacher.name })}
                dialog={(close) => <ColleagueDialog colleague={teacher} onClose={close} />}
              />
            )}
          </li>
        ))}
        {me.admin && <OpenInvitations />}
      </ul>
    </>
  );
}

export function Colleagues() {
  const t = useTexts();
  const { admin } = useTeacher();
  return (
    <Panel className={layout.tight} aria-label={t("colleagues")}>
      <div className={layout.spread}>
        <h2>{t("colleagues")}</h2>
        {admin && (
          <DialogButton icon={UserPlus} dialog={(close) => <InviteDialog onClose={close} />}>
            {t("invite")}
          </DialogButton>
        )}
      </div>
      <Loaded query={useTeachers()}>{(teachers) => <Roll teachers={teachers} />}</Loaded>
    </Panel>
  );
}
