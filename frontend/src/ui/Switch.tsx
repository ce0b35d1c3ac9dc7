import { Check } from "lucide-react";
import type { ReactNode } from "react";
import {
  Checkbox as AriaCheckbox,
  Switch as AriaSwitch,
  type CheckboxProps,
  type SwitchProps,
} from "react-aria-components";
import styles from "./Switch.module.css";

type Labelled<Props> = Omit<Props, "children" | "className"> & { children?: ReactNode };

export function Switch({ children, ...props }: Labelled<SwitchProps>) {
  return (
    <AriaSwitch {...props} className={styles.control}>
      <span className={styles.track} />
      {children}
    </AriaSwitch>
  );
}

export function Checkbox({ children, ...props }: Labelled<CheckboxProps>) {
  return (
    <AriaCheckbox {...props} className={styles.control}>
      <span className={styles.box}>
        <Check aria-hidden strokeWidth={3} />
      </span>
      {children}
    </AriaCheckbox>
  );
}
