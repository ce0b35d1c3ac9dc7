import { ClipboardPaste, FileUp, type LucideIcon, PencilLine, Tablet } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { fileOfText } from "./grid";
import styles from "./sources.module.css";
import { useTexts } from "./texts";
import { useFileDrop } from "./useFileDrop";

type Props = { onFile: (file: File) => void };

export function WaysIn({ onFile }: Props) {
  const t = useTexts();
  const [isPasting, setPasting] = useState(false);
  const { isOver, label, input } = useFileDrop(onFile);
  return (
    <div className={styles.ways}>
      <label className={classes(styles.way, styles.upload, isOver && styles.over)} {...label}>
        <Way icon={FileUp} title={t("upload")} hint={t("uploadHint")} />
        <input type="file" accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods" {...input} />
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
