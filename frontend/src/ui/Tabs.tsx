import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components";
import type { Option } from "./Segmented";
import styles from "./Segmented.module.css";

type Props<Id> = {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  /** The content of the chosen tab. */
  children: ReactNode;
  className?: string;
};

export function Tabs<Id extends string>(props: Props<Id>) {
  const { label, options, value, onChange, children, className } = props;
  return (
    <AriaTabs
      className={className}
      selectedKey={value}
      onSelectionChange={(id) => onChange(id as Id)}
    >
      <TabList aria-label={label} className={styles.bar}>
        {options.map(({ id, label, icon: Icon, isDisabled }) => (
          <Tab key={id} id={id} isDisabled={isDisabled} className={styles.option}>
            {Icon && <Icon aria-hidden />}
            {label}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value} className={styles.panel}>
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
