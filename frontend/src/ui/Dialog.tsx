import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "./Button";
import { classes } from "./classes";
import styles from "./Dialog.module.css";
import { Modal } from "./Modal";
import { useTexts } from "./texts";

type Props = {
  title: string;
  /** Open by default, so that it can simply be rendered when wanted. */
  isOpen?: boolean;
  onClose: () => void;
  wide?: boolean;
  role?: "dialog" | "alertdialog";
  /** Buttons that stay in sight below the content. */
  actions?: ReactNode;
  children?: ReactNode;
};

export function Dialog({ title, isOpen = true, onClose, wide, role, actions, children }: Props) {
  const t = useTexts();
  const id = useId();
  if (!isOpen) return null;
  return (
    <Modal role={role} aria-labelledby={id} onDismiss={onClose} className={styles.overlay}>
      <div className={classes(styles.dialog, wide && styles.wide)}>
        <div className={styles.head}>
          <h2 id={id}>{title}</h2>
          <Button variant="quiet" icon={X} aria-label={t("close")} onPress={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div className={styles.body} tabIndex={0}>
          {children}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </Modal>
  );
}

type ConfirmProps = Omit<Props, "actions" | "role"> & {
  /** What the button says: a verb, never "OK". */
  action: string;
  danger?: boolean;
  /** The dialog closes after it. */
  onConfirm: () => void;
};

export function Confirm({ action, danger, onConfirm, ...dialog }: ConfirmProps) {
  const t = useTexts();
  function confirm() {
    onConfirm();
    dialog.onClose();
  }
  const actions = (
    <>
      <Button onPress={dialog.onClose}>{t("cancel")}</Button>
      <Button variant={danger ? "danger" : "primary"} onPress={confirm}>
        {action}
      </Button>
    </>
  );
  return <Dialog {...dialog} role="alertdialog" actions={actions} />;
}
