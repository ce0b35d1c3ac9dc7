import { Trash2 } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { useFormat } from "../i18n/format";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/Field";
import { MAX_NAME, MAX_QUESTION, type OwnQuestion, type Thing } from "./table";
import { useTexts } from "./texts";

type Props = {
  question?: OwnQuestion;
  thing?: Thing;
  hint?: ReactNode;
  onSave?: (text: string) => void;
  onRemove?: () => void;
  onClose: () => void;
};

/** Edits something that pupils have typed. It closes after either action. */
export function WordingDialog({ question, thing, hint, onSave, onRemove, onClose }: Props) {
  const t = useTexts();
  const format = useFormat();
  const form = useId();
  const [text, setText] = useState(question?.text ?? format.text(thing?.title));

  function save(event: FormEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    onSave?.(text.trim());
    onClose();
  }

  function remove() {
    onRemove?.();
    onClose();
  }

  const actions = (
    <>
      {onRemove && (
        <Button variant="danger" icon={Trash2} onPress={remove}>
          {t("remove")}
        </Button>
      )}
      {onSave && (
        <Button variant="primary" type="submit" form={form} isDisabled={!text.trim()}>
          {t("save")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t(question ? "editQuestion" : "editThing")} onClose={onClose} actions={actions}>
      <form id={form} onSubmit={save}>
        <TextField
          autoFocus
          autoComplete="off"
          label={t(question ? "question" : "name")}
          description={hint}
          isReadOnly={!onSave}
          maxLength={question ? MAX_QUESTION : MAX_NAME}
          value={text}
          onChange={setText}
        />
      </form>
    </Dialog>
  );
}
