import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { Button } from "../../ui/Button";
import { Form } from "../shell/Form";
import { Doorstep } from "./Doorstep";
import { useOneTimeLink } from "./link";
import { NewPassword } from "./NewPassword";
import { useTexts } from "./texts";

export function Reset() {
  const t = useTexts();
  const [password, setPassword] = useState("");
  const reset = useOneTimeLink((secret) =>
    unwrap(teacherApi.POST("/api/v1/session/reset/", { body: { secret, password } })),
  );
  return (
    <Doorstep title={t("resetTitle")}>
      <Form action={reset}>
        <NewPassword label={t("newPassword")} value={password} onChange={setPassword} />
        <Button type="submit" variant="primary" size="large" isPending={reset.isPending}>
          {t("reset")}
        </Button>
      </Form>
    </Doorstep>
  );
}
