import { useState } from "react";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { NumberField } from "../../ui/Field";
import type { Preview } from "../types";
import styles from "./preview.module.css";
import { useTexts } from "./texts";
import type { Bench } from "./useShaping";

type Props = { bench: Bench; preview: Preview; isFile?: boolean };

/** What the reader decided by itself, and the way to overrule it. */
export function ReadingNotes({ bench, preview: { notes, header_row }, isFile }: Props) {
  const t = useTexts();
  if (!isFile && notes.length === 0) return null;
  return (
    <details className={layout.fold} open={notes.some(({ code }) => code === "no_header")}>
      <summary>{notes.length ? t("notes", { count: notes.length }) : t("howRead")}</summary>
      <div className={layout.stack}>
        <ul>
          {notes.map(({ code, row, column, text }) => (
            <li key={`${code} ${row} ${column} ${text}`}>
              {t(code, { row: String(row), column: column ?? "", text })}
            </li>
          ))}
        </ul>
        {isFile && <HeaderRow key={header_row} bench={bench} found={header_row} />}
      </div>
    </details>
  );
}

export function HeaderRow({ bench, found = null }: { bench: Bench; found?: number | null }) {
  const t = useTexts();
  const [row, setRow] = useState(found);
  const isNew = row !== null && Number.isInteger(row) && row >= 0 && row !== found;
  return (
    <div className={styles.headerRow}>
      <NumberField label={t("headerRow")} value={row} onChange={setRow} inputMode="numeric" />
      <Button
        isDisabled={!isNew}
        onPress={() => bench.restart({ sheet: bench.shaping.choices.sheet, header_row: row })}
      >
        {t("readAgain")}
      </Button>
    </div>
  );
}
