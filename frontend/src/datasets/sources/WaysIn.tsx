import { ClipboardPaste, FileUp, type LucideIcon, PencilLine, Tablet } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { ApiError } from "../../api/client";
import { useRefusalText } from "../../teacher/shell/refusals";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { toast } from "../../ui/Toast";
import { MAX_BYTES } from "../requests";
import { fileOfText } from "./grid";
import styles from "./sources.module.css";
import { useTexts } from "./texts";

type Props = { onFile: (file: File) => void };

export function WaysIn({ onFile }: Props) {
  const t = useTexts();
  const refusal = useRefusalText();
  const [isPasting, setPasting] = useState(false);
  const [isOver, setOver] = useState(false);

  async function take(file: File | undefined) {
    if (!file) return;
    if (file.size > MAX_BYTES)
      return toast(refusal(new ApiError(413, "file_too_large", "")), "bad");
    // A copy, since the browser refuses to send a file again once a spreadsheet has saved over it.
    const content = await file.arrayBuffer().catch(() => toast(t("unreadable"), "bad"));
    if (content) onFile(new File([content], file.name));
  }

  return (
    <div className={styles.ways}>
      <label
        className={classes(styles.way, styles.upload, isOver && styles.over)}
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
        <Way icon={FileUp} title={t("upload")} hint={t("uploadHint")} />
        <input
          type="file"
          className="unseen"
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
          onChange={({ target }) => take(target.files?.[0])}
        />
      </label>
      <button type="button" className={styles.way} onClick={() => setPasting(true)}>
        <Way icon={ClipboardPaste} title={t("paste")} hint={t("pasteHint")} />
      </button>
      <Link to="/type" className={styles.way}>
        <Way icon={PencilLine} title={t("type")} hint={t("typeHint")} />
      </Link>
      <Link to="/collect" className={styles.way}>
        <Way icon={Tablet} title={t("collect")} hint={t("collectHint")} />
      </Link>
      {isPasting && <PasteDialog onFile={onFile} onClose={() => setPasting(false)} />}
    </div>
  );
}

function Way({ icon: Icon, title, hint }: { icon: LucideIcon; title: string; hint: string }) {
  return (
    <>
      <Icon aria-hidden />
      <b>{title}</b>
      <small>{hint}</small>
    </>
  );
}

function PasteDialog({ onFile, onClose }: Props & { onClose: () => void }) {
  const t = useTexts();
  const [text, setText] = useState("");
  const next = (
    <Button
      variant="primary"
      isDisabled={!text.trim()}
      onPress={() => onFile(fileOfText(text, t("pasted")))}
    >
      {t("toPreview")}
    </Button>
  );
  return (
    <Dialog title={t("paste")} onClose={onClose} actions={next} wide>
      <TextField
        label={t("pasteHere")}
        className={styles.pasted}
        rows={10}
        value={text}
        onChange={setText}
        autoFocus
      />
    </Dialog>
  );
}
