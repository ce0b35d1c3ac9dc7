import { ArrowDown, ArrowUp } from "lucide-react";
import { useState } from "react";
import { useFormat } from "../../i18n/format";
import { FormDialog } from "../../teacher/shell/Form";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { NumberField, TextField } from "../../ui/Field";
import { Switch } from "../../ui/Switch";
import { useTexts as useSharedTexts } from "../texts";
import type { ColumnChoice, PreviewColumn } from "../types";
import styles from "./preview.module.css";
import { useTexts } from "./texts";
import type { Bench } from "./useShaping";

const MAX_ORDERED = 50;

type Props = { bench: Bench; column: PreviewColumn; title: string; onClose: () => void };

/** A column's name, and its unit and cut-off, or the order of its categories. */
export function ColumnDialog({ bench, column, title, onClose }: Props) {
  const t = useTexts();
  const s = useSharedTexts();
  const format = useFormat();
  const before = bench.choiceOf(column.name);
  const isNumber = column.kind === "number" || Boolean(before.cut);
  const canOrder = !isNumber && column.kind === "category" && column.distinct <= MAX_ORDERED;

  const [name, setName] = useState(title);
  const [unit, setUnit] = useState(before.unit ?? column.unit);
  const [isOrdered, setOrdered] = useState(column.ordered);
  const [order, setOrder] = useState(column.categories);
  const [isCut, setCut] = useState(Boolean(before.cut));
  const [threshold, setThreshold] = useState(before.cut?.threshold ?? column.middle);
  const [low, setLow] = useState(before.cut?.low ?? t("low"));
  const [high, setHigh] = useState(before.cut?.high ?? t("high"));
  const cut = isCut && threshold !== null ? { threshold, low, high } : null;
  const isCutUsable = cut && low.trim() && high.trim() && low.trim() !== high.trim();

  function apply() {
    const change: ColumnChoice = name === title ? {} : { name: name.trim() };
    if (isNumber) change.cut = cut;
    if (column.kind === "number") change.unit = unit;
    if (canOrder) change.order = isOrdered ? order : [];
    bench.choose(column.name, change, cut && !before.cut ? column.name : undefined);
    onClose();
  }

  function swap(at: number, other: number) {
    setOrder(order.map((value, i) => order[i === at ? other : i === other ? at : i] ?? value));
  }

  const at = threshold === null ? "…" : format.number(threshold);
  return (
    <FormDialog
      title={title}
      verb={t("apply")}
      action={{ mutate: apply, isPending: false, error: null }}
      isReady={Boolean(name.trim() && (!isCut || isCutUsable))}
      onClose={onClose}
    >
      <TextField label={t("columnName")} value={name} onChange={setName} maxLength={300} />
      {column.kind === "number" && !isCut && (
        <TextField label={s("unit")} value={unit} onChange={setUnit} maxLength={20} />
      )}
      {isNumber && (
        <Switch isSelected={isCut} onChange={setCut}>
          {t("cut")}
        </Switch>
      )}
      {isCut && (
        <div className={styles.cut}>
          <NumberField label={t("threshold")} value={threshold} onChange={setThreshold} />
          <TextField label={t("upTo", { at })} value={low} onChange={setLow} maxLength={80} />
          <TextField label={t("above", { at })} value={high} onChange={setHigh} maxLength={80} />
        </div>
      )}
      {canOrder && (
        <Switch isSelected={isOrdered} onChange={setOrdered}>
          {t("ordered")}
        </Switch>
      )}
      {canOrder && isOrdered && (
        <ol className={layout.list}>
          {order.map((value, at) => (
            <li key={value}>
              <span className={layout.grow}>{value}</span>
              <Button
                variant="quiet"
                icon={ArrowUp}
                aria-label={t("moveUp", { value })}
                isDisabled={at === 0}
                onPress={() => swap(at, at - 1)}
              />
              <Button
                variant="quiet"
                icon={ArrowDown}
                aria-label={t("moveDown", { value })}
                isDisabled={at === order.length - 1}
                onPress={() => swap(at, at + 1)}
              />
            </li>
          ))}
        </ol>
      )}
    </FormDialog>
  );
}
