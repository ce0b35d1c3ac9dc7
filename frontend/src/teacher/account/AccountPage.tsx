import { KeyRound, LogOut } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { TextField } from "../../ui/Field";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { toast } from "../../ui/Toast";
import { NewPassword } from "../entry/NewPassword";
import { DialogButton } from "../shell/DialogButton";
import { FormDialog } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { useAction } from "../shell/queries";
import { changeSession, useTeacher } from "../shell/session";
import { Colleagues } from "./Colleagues";
import { Tokens } from "./Tokens";
import { useTexts } from "./texts";

function PasswordDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const change = useAction(
    () => unwrap(teacherApi.POST("/api/v1/session/password/", { body: { current, password } })),
    {
      onSuccess() {
        toast(t("changed"), "good");
        onClose();
      },
      inForm: true,
    },
  );
  return (
    <FormDialog
      title={t("changePassword")}
      verb={t("changePassword")}
      action={change}
      onClose={onClose}
    >
      <TextField
        label={t("current")}
        type="password"
        autoComplete="current-password"
        value={current}
        onChange={setCurrent}
        maxLength={200}
        inputProps={{ required: true }}
        autoFocus
      />
      <NewPassword label={t("newPassword")} value={password} onChange={setPassword} />
    </FormDialog>
  );
}

export function AccountPage() {
  const t = useTexts();
  const [, navigate] = useLocation();
  const signOut = useAction(() => unwrap(teacherApi.DELETE("/api/v1/session/")), {
    onSuccess() {
      changeSession({ teacher: null });
      navigate("/", { replace: true });
    },
  });
  return (
    <div className={classes(layout.page, layout.narrow)}>
      <div className={layout.stack}>
        <h1>{useTeacher().name}</h1>
        <div className={layout.row}>
          <Button icon={LogOut} isPending={signOut.isPending} onPress={() => signOut.mutate()}>
            {t("signOut")}
          </Button>
          <DialogButton icon={KeyRound} dialog={(close) => <PasswordDialog onClose={close} />}>
            {t("changePassword")}
          </DialogButton>
          <LanguageSwitch />
        </div>
      </div>
      <Colleagues />
      <Tokens />
    </div>
  );
}
