import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "../../ui/Button";

type Props = ButtonProps & { dialog: (close: () => void) => ReactNode };

/** A button and its dialog, which starts afresh each time. */
export function DialogButton({ dialog, ...button }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onPress={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
