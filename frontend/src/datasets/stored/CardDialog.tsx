import { Fragment, useId, useRef, useState } from "react";
import { useFormat } from "../../i18n/format";
import { FormDialog } from "../../teacher/shell/Form";
import layout from "../../teacher/shell/layout.module.css";
import { NumberField, TextField } from "../../ui/Field";
import { focusesFault } from "../faults";
import { useTexts as useSharedTexts } from "../texts";
import type { Dataset, Row, Values } from "../types";
import { useRowEdits } from "./change";
import { useTexts } from "./texts";

type Props = { dataset: Dataset; row?: Row; revision: number; onClose: () => void };

/** Edits a card, or without a `row` adds one. */
export function CardDialog({ dataset, row, revision, onClose }: Props) {
  const t = useTexts();
  const s = useSharedTexts();
  const format = useFormat();
  const id = useId();
  const fields = useRef<HTMLDivElement>(null);
  const [values, setValues] = useState<Values>({});
  const edits = useRowEdits(dataset, { onSuccess: onClose, inForm: true });

  function save() {
    if (focusesFault(fields.current)) return;
    edits.mutate(row ? { revision, change: [{ row: row.row, values }] } : { add: [values] });
  }

  const shown = { ...row?.values, ...values };
  return (
    <FormDialog
      title={row ? t("editCard", { number: row.row + 1 }) : t("addCard")}
      verb={s("save")}
      action={{ ...edits, mutate: save }}
      isReady={Object.keys(values).length > 0}
      onClose={onClose}
    >
      <div ref={fields} className={layout.stack}>
        {dataset.columns.map(({ name, title, kind, unit, categories }, at) => {
          const value = shown[name];
          const label = format.text(title) || name;
          const onChange = (value: Values[string]) => setValues({ ...values, [name]: value });
          if (kind === "number") {
            const number = typeof value === "number" ? value : null;
            return <NumberField key={name} {...{ label, unit, onChange }} value={number} />;
          }
          return (
            <Fragment key={name}>
              <TextField
                {...{ label, onChange }}
                value={typeof value === "string" ? value : ""}
                maxLength={1000}
                inputProps={{ list: id + at, autoCapitalize: "off" }}
              />
              <datalist id={id + at}>
                {categories.map((category) => (
                  <option key={category} value={category} />
                ))}
              </datalist>
            </Fragment>
          );
        })}
      </div>
    </FormDialog>
  );
}
