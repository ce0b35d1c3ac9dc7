import { Check } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Switch.module.css";

type Props = {
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
  isDisabled?: boolean;
  "aria-label"?: string;
  children?: ReactNode;
};

/** The browser's checkbox is there unseen, and the first child draws it. */
function Toggle({
  isSelected,
  onChange,
  isDisabled,
  children,
  ...input
}: Props & { role?: "switch" }) {
  return (
    <label className={styles.control}>
      <input
        {...input}
        type="checkbox"
        className="unseen"
        checked={isSelected}
        disabled={isDisabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

export function Switch({ children, ...props }: Props) {
  return (
    <Toggle {...props} role="switch">
      <span className={styles.track} />
      {children}
    </Toggle>
  );
}

export function Checkbox({ children, ...props }: Props) {
  return (
    <Toggle {...props}>
      <span className={styles.box}>
        <Check aria-hidden strokeWidth={3} />
      </span>
      {children}
    </Toggle>
  );
}
