import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { useDay } from "../shell/dates";
import { FormDialog } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { about, paging } from "../shell/lists";
import { everyPage, useAction } from "../shell/queries";
import { ShownOnce } from "./ShownOnce";
import { useTexts } from "./texts";

const queryKey = ["invitations"];

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const day = useDay();
  const [note, setNote] = useState("");
  const invite = useAction(
    () => unwrap(teacherApi.POST("/api/v1/invitations/", { body: { note: note.trim() || null } })),
    { outdates: [queryKey], inForm: true },
  );
  if (invite.data) {
    return (
      <ShownOnce
        title={t("invite")}
        label={t("invitationLink")}
        text={t("linkText", { day: day(invite.data.expires) })}
        value={invite.data.url}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog title={t("invite")} verb={t("makeLink")} action={invite} onClose={onClose}>
      <TextField label={t("inviteFor")} value={note} onChange={setNote} maxLength={80} autoFocus />
    </FormDialog>
  );
}

/** Rows for the list of colleagues. */
export function OpenInvitations() {
  const t = useTexts();
  const day = useDay();
  const { data } = useQuery({
    queryKey,
    queryFn: () =>
      everyPage((page) => unwrap(teacherApi.GET("/api/v1/invitations/", paging(page)))),
  });
  const withdraw = useAction(
    (id: string) => unwrap(teacherApi.DELETE("/api/v1/invitations/{id}/", about(id))),
    { outdates: [queryKey] },
  );
  return data?.map(({ id, note, expires }) => (
    <li key={id}>
      <span className={layout.grow}>
        {note ? t("invitationFor", { name: note }) : t("invitation")}{" "}
        <span className={layout.hint}>{t("until", { day: day(expires) })}</span>
      </span>
      <Button variant="quiet" onPress={() => withdraw.mutate(id)}>
        {t("withdraw")}
      </Button>
    </li>
  ));
}
