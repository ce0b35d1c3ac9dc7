import { CircleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Surface";
import layout from "./layout.module.css";
import { useRefusalText } from "./refusals";
import { useTexts } from "./texts";

/** What a form needs of a `useAction`. */
type Action = { mutate: () => void; isPending: boolean; error: Error | null };

type FormProps = { action: Action; id?: string; className?: string; children: ReactNode };

/** A refusal is shown above what was typed, which stays. */
export function Form({ action, id, className, children }: FormProps) {
  const refusal = useRefusalText();
  return (
    <form
      id={id}
      className={classes(layout.stack, className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass it on to a form behind the dialog.
        event.stopPropagation();
        if (!action.isPending) action.mutate();
      }}
    >
      {action.error && (
        <div role="alert">
          <Notice tone="bad" icon={CircleAlert}>
            {refusal(action.error)}
          </Notice>
        </div>
      )}
      {children}
    </form>
  );
}

type DialogProps = Pick<FormProps, "action" | "children"> & {
  title: string;
  /** What the button says. */
  verb: string;
  isReady?: boolean;
  danger?: boolean;
  onClose: () => void;
};

export function FormDialog(props: DialogProps) {
  const { title, verb, action, isReady = true, danger, onClose, children } = props;
  const t = useTexts();
  const id = useId();
  const actions = (
    <>
      <Button onPress={onClose}>{t("cancel")}</Button>
      <Button
        type="submit"
        form={id}
        variant={danger ? "danger" : "primary"}
        isDisabled={!isReady}
        isPending={action.isPending}
      >
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Form id={id} action={action}>
        {children}
      </Form>
    </Dialog>
  );
}
