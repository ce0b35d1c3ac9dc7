import type { LucideIcon } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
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
  /** The id of the panel that shows what is chosen, which makes the options tabs. */
  panel?: string;
};

/** The options are one stop for Tab, and the arrow keys go round them. */
function chooseByKey(event: KeyboardEvent<HTMLElement>) {
  const options = [...event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")];
  const at = options.indexOf(event.target as HTMLElement);
  const [back, on] = [at - 1, (at + 1) % options.length];
  const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 }[
    event.key
  ];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  options.at(to)?.focus();
  options.at(to)?.click();
}

/** One choice of a few, all in sight. Its options have the role `radio`. */
export function Segmented<Id extends string | number>(props: Props<Id>) {
  const { label, options, value, onChange, look = "bar", isDisabled, className, panel } = props;
  const open = options.filter((option) => !option.isDisabled);
  const stop = open.find(({ id }) => id === value) ?? open[0];
  const group = {
    role: panel ? "tablist" : "radiogroup",
    "aria-label": label,
    onKeyDown: chooseByKey,
  };
  const state = (isChosen: boolean) =>
    panel
      ? { role: "tab", "aria-selected": isChosen, "aria-controls": panel }
      : { role: "radio", "aria-checked": isChosen };
  return (
    <div {...group} className={classes(styles[look], className)}>
      {options.map(({ id, label, icon: Icon, ...option }) => (
        <button
          key={id}
          {...state(id === value)}
          type="button"
          tabIndex={id === stop?.id ? 0 : -1}
          disabled={isDisabled || option.isDisabled}
          className={classes(styles.option, id === value && styles.chosen)}
          onClick={() => onChange(id)}
        >
          {Icon && <Icon aria-hidden />}
          {label}
        </button>
      ))}
    </div>
  );
}
