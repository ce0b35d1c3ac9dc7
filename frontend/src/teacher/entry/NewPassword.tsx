import { useState } from "react";
import { TextField } from "../../ui/Field";
import { Checkbox } from "../../ui/Switch";
import { useTexts } from "./texts";

type Props = { label: string; value: string; onChange: (password: string) => void };

export function NewPassword(props: Props) {
  const t = useTexts();
  const [isShown, setShown] = useState(false);
  return (
    <div>
      <TextField
        {...props}
        type={isShown ? "text" : "password"}
        autoComplete="new-password"
        description={t("passwordHint")}
        maxLength={200}
        inputProps={{ required: true, autoCapitalize: "none" }}
      />
      <Checkbox isSelected={isShown} onChange={setShown}>
        {t("showPassword")}
      </Checkbox>
    </div>
  );
}
