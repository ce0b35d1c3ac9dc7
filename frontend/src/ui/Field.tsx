import { type ComponentProps, type ReactNode, useState } from "react";
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  type TextFieldProps,
} from "react-aria-components";
import { parseNumber, useFormat } from "../i18n/format";
import { classes } from "./classes";
import styles from "./Field.module.css";
import { useTexts } from "./texts";

type Props = Omit<TextFieldProps, "className" | "children"> & {
  label: string;
  hideLabel?: boolean;
  description?: ReactNode;
  error?: string | null;
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
  unit?: string;
  className?: string;
  inputProps?: ComponentProps<typeof Input>;
};

export function TextField(props: Props) {
  const { label, hideLabel, description, error, placeholder, rows, unit, inputProps, ...field } =
    props;
  return (
    <AriaTextField
      validationBehavior="aria"
      {...field}
      isInvalid={error ? true : undefined}
      className={classes(styles.field, field.className)}
    >
      <Label className={hideLabel ? "unseen" : styles.label}>{label}</Label>
      <div className={styles.row}>
        {rows && rows > 1 ? (
          <TextArea className={styles.input} rows={rows} placeholder={placeholder} />
        ) : (
          <Input className={styles.input} placeholder={placeholder} {...inputProps} />
        )}
        {unit && <span className={styles.unit}>{unit}</span>}
      </div>
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>
        <span role="alert">{error}</span>
      </FieldError>
    </AriaTextField>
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
