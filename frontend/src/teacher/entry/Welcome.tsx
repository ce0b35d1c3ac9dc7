import { useState } from "react";
import { Link, useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Form } from "../shell/Form";
import { useAction } from "../shell/queries";
import { changeSession } from "../shell/session";
import { Doorstep } from "./Doorstep";
import { NewPassword } from "./NewPassword";
import { useTexts } from "./texts";

/** Where an invitation leads. Its secret follows the #, which no server's log sees. */
export function Welcome() {
  const t = useTexts();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const accept = useAction(
    () => {
      const body = { secret: location.hash.slice(1), name, password };
      return unwrap(teacherApi.POST("/api/v1/invitations/accept/", { body }));
    },
    {
      onSuccess(session) {
        changeSession(session);
        navigate("/", { replace: true });
      },
      inForm: true,
    },
  );
  return (
    <Doorstep title={t("welcome")}>
      <p>{t("welcomeText")}</p>
      <Form action={accept}>
        <TextField
          label={t("name")}
          description={t("nameHint")}
          value={name}
          onChange={setName}
          autoComplete="username"
          autoFocus
          maxLength={80}
          inputProps={{ required: true }}
        />
        <NewPassword label={t("password")} value={password} onChange={setPassword} />
        <Button type="submit" variant="primary" size="large" isPending={accept.isPending}>
          {t("createAccount")}
        </Button>
      </Form>
      <Link href="/">{t("haveAccount")}</Link>
    </Doorstep>
  );
}
