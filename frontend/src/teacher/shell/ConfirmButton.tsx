import type { ButtonProps } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { DialogButton } from "./DialogButton";

type Props = ButtonProps & {
  question: string;
  /** What will happen, and what will not. */
  consequence: string;
  verb: string;
  danger?: boolean;
  onConfirm: () => void;
};

export function ConfirmButton({
  question,
  consequence,
  verb,
  danger,
  onConfirm,
  ...button
}: Props) {
  return (
    <DialogButton
      {...button}
      dialog={(onClose) => (
        <Confirm title={question} action={verb} {...{ danger, onConfirm, onClose }}>
          <p>{consequence}</p>
        </Confirm>
      )}
    />
  );
}
