import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ToggleButton, ToggleButtonGroup } from "react-aria-components";
import { classes } from "./classes";
import styles from "./Segmented.module.css";

export type Option<Id> = { id: Id; label: ReactNode; icon?: LucideIcon; isDisabled?: boolean };

type Props<Id> = {
  label: string;
  options: readonly Option<Id>[];
  value: Id | null;
  onChange: (id: Id) => void;
  /** `chips` are separate pills that wrap, for many or long options. */
  look?: "bar" | "chips";
  isDisabled?: boolean;
  className?: string;
};

/** One choice of a few, all in sight. Its options have the role `radio`. */
export function Segmented<Id extends string | number>(props: Props<Id>) {
  const { label, options, value, onChange, look = "bar", isDisabled, className } = props;
  return (
    <ToggleButtonGroup
      aria-label={label}
      className={classes(styles[look], className)}
      disallowEmptySelection
      isDisabled={isDisabled}
      selectedKeys={value === null ? [] : [value]}
      onSelectionChange={([id]) => onChange(id as Id)}
    >
      {options.map(({ id, label, icon: Icon, isDisabled }) => (
        <ToggleButton key={id} id={id} isDisabled={isDisabled} className={styles.option}>
          {Icon && <Icon aria-hidden />}
          {label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
