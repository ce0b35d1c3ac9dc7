import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Form } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { useAction } from "../shell/queries";
import { changeSession } from "../shell/session";
import { Doorstep } from "./Doorstep";
import { useTexts } from "./texts";

export function SignIn() {
  const t = useTexts();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const signIn = useAction(
    () => unwrap(teacherApi.POST("/api/v1/session/", { body: { name, password } })),
    { onSuccess: changeSession, inForm: true },
  );
  return (
    <Doorstep title={t("signInTitle")}>
      <Form action={signIn}>
        <TextField
          label={t("name")}
          value={name}
          onChange={setName}
          autoComplete="username"
          autoFocus
          maxLength={80}
          inputProps={{ required: true }}
        />
        <TextField
          label={t("password")}
          type="password"
          value={password}
          onChange={setPassword}
          autoComplete="current-password"
          maxLength={200}
          inputProps={{ required: true }}
        />
        <Button type="submit" variant="primary" size="large" isPending={signIn.isPending}>
          {t("signIn")}
        </Button>
      </Form>
      <details className={layout.fold}>
        <summary>{t("forgotten")}</summary>
        <p>
          {t("forgottenHelp")} <code>treeroom password NAME</code>
        </p>
      </details>
      <a href="/">{t("pupil")}</a>
    </Doorstep>
  );
}
