import { FileUp } from "lucide-react";
import { useFileDrop } from "../datasets/sources/useFileDrop";
import { classes } from "../ui/classes";
import styles from "./Printing.module.css";
import { useTexts } from "./texts";

type Props = { accept: string; file: File | null; onFile: (file: File) => void };

export function FileChoice({ accept, file, onFile }: Props) {
  const t = useTexts();
  const { isOver, label, input } = useFileDrop(onFile);
  return (
    <label className={classes(styles.drop, isOver && styles.over)} {...label}>
      <FileUp aria-hidden />
      <b>{file?.name ?? t("chooseFile")}</b>
      <input type="file" accept={accept} {...input} />
    </label>
  );
}
