import { type ReactNode, useId } from "react";
import { type Option, Segmented } from "./Segmented";
import styles from "./Segmented.module.css";

type Props<Id> = {
  label: string;
  options: readonly (Option<Id> & { label: string })[];
  value: Id;
  onChange: (id: Id) => void;
  /** The content of the chosen tab. */
  children: ReactNode;
  className?: string;
};

export function Tabs<Id extends string>({ children, className, ...tabs }: Props<Id>) {
  const id = useId();
  const chosen = tabs.options.find((option) => option.id === tabs.value);
  return (
    <div className={className}>
      <Segmented {...tabs} panel={id} />
      <div
        key={tabs.value}
        id={id}
        role="tabpanel"
        aria-label={chosen?.label}
        className={styles.panel}
      >
        {children}
      </div>
    </div>
  );
}
