import type { LucideIcon } from "lucide-react";
import { memo, type ReactNode, type Ref } from "react";
import { Button as AriaButton, type ButtonProps as AriaProps } from "react-aria-components";
import styles from "./Button.module.css";
import { classes } from "./classes";

type Look = { variant?: "primary" | "secondary" | "quiet" | "danger"; size?: "normal" | "large" };

/** The classes of a button, for links that should look like one. */
export function buttonClass({ variant = "secondary", size = "normal" }: Look = {}): string {
  return classes(styles.button, styles[variant], size === "large" && styles.large);
}

export type ButtonProps = Omit<AriaProps, "className" | "children"> &
  Look & {
    icon?: LucideIcon;
    className?: string;
    children?: ReactNode;
    ref?: Ref<HTMLButtonElement>;
  };

/** A button with only an icon needs an `aria-label`. */
export const Button = memo(function Button(props: ButtonProps) {
  const { variant, size, icon: Icon, className, children, isPending, ...button } = props;
  // react-aria's own pending state leaves a dangling announcement when the button then goes away.
  const pending = { "aria-disabled": true, type: "button", onPress: undefined } as const;
  return (
    <AriaButton
      {...button}
      {...(isPending && pending)}
      className={classes(buttonClass({ variant, size }), !children && styles.square, className)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
});
