import { Download, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Language } from "../api/types";
import { LANGUAGES } from "../i18n/language";
import layout from "../teacher/shell/layout.module.css";
import { useAction } from "../teacher/shell/queries";
import { Button } from "../ui/Button";
import { Segmented } from "../ui/Segmented";
import { type FileCall, save } from "./files";
import styles from "./Printing.module.css";
import type { usePrinting } from "./paper";
import { useTexts } from "./texts";

type SaveProps = { what: string; type: string; call: () => FileCall; children?: ReactNode };

export function SaveButton({ what, type, call, children = type }: SaveProps) {
  const t = useTexts();
  const { mutate, isPending } = useAction(() => save(call()));
  return (
    <Button
      icon={isPending ? LoaderCircle : Download}
      className={isPending ? styles.working : undefined}
      aria-label={children === type ? t("save", { what, type }) : undefined}
      isPending={isPending}
      onPress={() => mutate()}
    >
      {children}
    </Button>
  );
}

type RowProps = { title: string; hint: string; choices?: ReactNode; children: ReactNode };

/** One thing that can be saved, with a button for each of its forms. */
export function Row({ title, hint, choices, children }: RowProps) {
  return (
    <li className={styles.item}>
      <div className={styles.about}>
        <h3>{title}</h3>
        <p className={layout.hint}>{hint}</p>
        {choices && <div className={styles.choices}>{choices}</div>}
      </div>
      <div className={layout.row}>{children}</div>
    </li>
  );
}

export function PaperChoice(props: ReturnType<typeof usePrinting>) {
  const { printing, choosePaper, setLanguage } = props;
  const t = useTexts();
  return (
    <div className={layout.row}>
      <Segmented
        label={t("paper")}
        options={[
          { id: "a4", label: "A4" },
          { id: "letter", label: "Letter" },
        ]}
        value={printing.paper}
        onChange={choosePaper}
      />
      <Segmented
        label={t("language")}
        options={Object.entries(LANGUAGES).map(([id, label]) => ({ id: id as Language, label }))}
        value={printing.language}
        onChange={setLanguage}
      />
    </div>
  );
}
