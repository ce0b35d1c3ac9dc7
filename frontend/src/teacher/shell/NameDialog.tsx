import { useState } from "react";
import { TextField } from "../../ui/Field";
import { FormDialog } from "./Form";
import { useAction } from "./queries";
import { useTexts } from "./texts";

type Props = {
  title: string;
  name?: string;
  save: (name: string) => Promise<unknown>;
  outdates: string[][];
  onClose: () => void;
};

/** Names something, or renames it. */
export function NameDialog({ title, name: before = "", save, outdates, onClose }: Props) {
  const t = useTexts();
  const [name, setName] = useState(before);
  // An untouched name may be a translation, which must not replace the original.
  const action = useAction(async () => name !== before && save(name), {
    outdates,
    onSuccess: onClose,
    inForm: true,
  });
  return (
    <FormDialog {...{ title, action, onClose }} verb={t("save")} isReady={name.trim() !== ""}>
      <TextField label={t("name")} value={name} onChange={setName} maxLength={80} autoFocus />
    </FormDialog>
  );
}
