import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Secret } from "../shell/Secret";
import { useTexts } from "./texts";

type Props = { title: string; label: string; text: string; value: string; onClose: () => void };

/** The server keeps only a digest of it. */
export function ShownOnce({ title, label, text, value, onClose }: Props) {
  const done = (
    <Button variant="primary" onPress={onClose}>
      {useTexts()("close")}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={done}>
      <p>{text}</p>
      <Secret label={label} value={value} />
    </Dialog>
  );
}
