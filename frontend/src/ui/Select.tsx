import { ChevronDown } from "lucide-react";
import { type ReactNode, useId } from "react";
import { classes } from "./classes";
import styles from "./Field.module.css";

type Props<Id> = {
  label: string;
  hideLabel?: boolean;
  description?: ReactNode;
  options: readonly { id: Id; label: string; isDisabled?: boolean }[];
  value: Id;
  onChange: (id: Id) => void;
  isDisabled?: boolean;
  className?: string;
};

/** The browser's own select: an iPad gives it a good picker, and it adds nothing to load. */
export function Select<Id extends string | number>(props: Props<Id>) {
  const { label, hideLabel, description, options, value, onChange, isDisabled, className } = props;
  const id = useId();
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? "unseen" : styles.label}>
        {label}
      </label>
      <div className={styles.select}>
        <select
          id={id}
          className={styles.input}
          value={value}
          disabled={isDisabled}
          aria-describedby={description ? `${id}-description` : undefined}
          onChange={({ target }) => {
            const option = options[target.selectedIndex];
            if (option) onChange(option.id);
          }}
        >
          {options.map((option) => (
            <option key={option.id} value={option.id} disabled={option.isDisabled}>
              {option.label}
            </option>
          ))}
        </select>
        <ChevronDown aria-hidden />
      </div>
      {description && (
        <span id={`${id}-description`} className={styles.description}>
          {description}
        </span>
      )}
    </div>
  );
}
