import {
  type ChangeEvent,
  type ComponentProps,
  type InputHTMLAttributes,
  type ReactNode,
  useId,
  useState,
} from "react";
import { parseNumber, useFormat } from "../i18n/format";
import { classes } from "./classes";
import styles from "./Field.module.css";
import { useTexts } from "./texts";

type Props = Omit<InputHTMLAttributes<HTMLElement>, "onChange" | "readOnly" | "children"> & {
  label: string;
  hideLabel?: boolean;
  description?: ReactNode;
  error?: string | null;
  /** More than one makes it a text area. */
  rows?: number;
  unit?: string;
  isReadOnly?: boolean;
  isRequired?: boolean;
  onChange?: (text: string) => void;
  inputProps?: ComponentProps<"input">;
};

export function TextField(props: Props) {
  const { label, hideLabel, description, error, rows, unit, className, ...rest } = props;
  const { isReadOnly, isRequired, onChange, inputProps, ...attributes } = rest;
  const id = useId();
  const control = {
    ...attributes,
    id,
    className: styles.input,
    readOnly: isReadOnly,
    "aria-required": isRequired,
    "aria-invalid": error ? true : undefined,
    "aria-describedby":
      classes(!!description && `${id}-description`, error && `${id}-error`) || undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange?.(target.value),
  };
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? "unseen" : styles.label}>
        {label}
      </label>
      <div className={styles.row}>
        {rows && rows > 1 ? (
          <textarea {...control} rows={rows} />
        ) : (
          <input type="text" {...control} {...inputProps} />
        )}
        {unit && <span className={styles.unit}>{unit}</span>}
      </div>
      {description && (
        <span id={`${id}-description`} className={styles.description}>
          {description}
        </span>
      )}
      {error && (
        <span id={`${id}-error`} role="alert" className={styles.error}>
          {error}
        </span>
      )}
    </div>
  );
}

type NumberProps = Omit<Props, "value" | "defaultValue" | "onChange" | "rows" | "onBlur"> & {
  value: number | null;
  /** Called while typing, whenever the text is a number; with null when it is empty. */
  onChange: (value: number | null) => void;
};

/** Takes a decimal point or a comma in either language, and never rounds. */
export function NumberField({ value, onChange, error, ...props }: NumberProps) {
  const t = useTexts();
  const format = useFormat();
  const [typed, setTyped] = useState<{ text: string; against: number | null } | null>(null);
  // What was typed stands until the value is changed from elsewhere.
  const stands = typed && (typed.against === value || parseNumber(typed.text) === value);
  const text = stands ? typed.text : value === null ? "" : format.number(value);
  const isWrong = /[^-+−.,\s]/.test(text) && parseNumber(text) === null;
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      {...props}
      value={text}
      error={isWrong ? t("notANumber") : error}
      onBlur={() => isWrong || setTyped(null)}
      onChange={(next) => {
        const number = parseNumber(next);
        setTyped({ text: next, against: value });
        if (number !== null || !next.trim()) onChange(number);
      }}
    />
  );
}
