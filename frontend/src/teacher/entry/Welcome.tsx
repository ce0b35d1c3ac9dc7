import { useState } from "react";
import { Link } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Form } from "../shell/Form";
import { Doorstep } from "./Doorstep";
import { useOneTimeLink } from "./link";
import { NewPassword } from "./NewPassword";
import { useTexts } from "./texts";

/** Where an invitation leads. */
export function Welcome() {
  const t = useTexts();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const accept = useOneTimeLink((secret) =>
    unwrap(teacherApi.POST("/api/v1/invitations/accept/", { body: { secret, name, password } })),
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
