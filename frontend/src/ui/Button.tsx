import type { LucideIcon } from "lucide-react";
import { type ComponentProps, memo } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";

type Look = { variant?: "primary" | "secondary" | "quiet" | "danger"; size?: "normal" | "large" };

/** The classes of a button, for links that should look like one. */
export function buttonClass({ variant = "secondary", size = "normal" }: Look = {}): string {
  return classes(styles.button, styles[variant], size === "large" && styles.large);
}

export type ButtonProps = Omit<ComponentProps<"button">, "onClick" | "disabled"> &
  Look & {
    icon?: LucideIcon;
    onPress?: () => void;
    isDisabled?: boolean;
    /** Takes no press, but unlike a disabled button keeps the focus. */
    isPending?: boolean;
  };

/** A button with only an icon needs an `aria-label`. */
export const Button = memo(function Button(props: ButtonProps) {
  const { variant, size, icon: Icon, className, children, ...rest } = props;
  const { onPress, isDisabled, isPending, type = "button", ...button } = rest;
  return (
    <button
      {...button}
      type={type}
      disabled={isDisabled}
      aria-disabled={isPending || undefined}
      onClick={(event) => (isPending ? event.preventDefault() : onPress?.())}
      className={classes(buttonClass({ variant, size }), !children && styles.square, className)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
});
