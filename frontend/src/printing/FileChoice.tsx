import { FileUp } from "lucide-react";
import { useState } from "react";
import { classes } from "../ui/classes";
import { toast } from "../ui/Toast";
import styles from "./Printing.module.css";
import { useTexts } from "./texts";

const MAX_BYTES = 25 * 1024 * 1024;

type Props = { accept: string; file: File | null; onFile: (file: File) => void };

export function FileChoice({ accept, file, onFile }: Props) {
  const t = useTexts();
  const [isOver, setOver] = useState(false);

  async function take(chosen: File | undefined) {
    if (!chosen) return;
    if (chosen.size > MAX_BYTES) return toast(t("tooLarge"), "bad");
    // A copy, since the browser refuses to send a file again once a spreadsheet has saved over it.
    const content = await chosen.arrayBuffer().catch(() => toast(t("unreadable"), "bad"));
    if (content) onFile(new File([content], chosen.name));
  }

  return (
    <label
      className={classes(styles.drop, isOver && styles.over)}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files[0]);
      }}
    >
      <FileUp aria-hidden />
      <b>{file?.name ?? t("chooseFile")}</b>
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={async ({ target }) => {
          await take(target.files?.[0]);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
    </label>
  );
}
