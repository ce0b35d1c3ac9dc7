import { type CSSProperties, useId } from "react";
import styles from "./Slider.module.css";

type Props = {
  label: string;
  value: number;
  /** The value in words, where the bare number will not do. */
  valueText?: string;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
};

/** The browser's own range input, which adds nothing to load. */
export function Slider({ label, valueText, onChange, ...range }: Props) {
  const id = useId();
  const filled = (range.value - range.min) / (range.max - range.min);
  return (
    <div className={styles.slider} style={{ "--filled": filled } as CSSProperties}>
      <label htmlFor={id}>{label}</label>
      <b aria-hidden>{valueText ?? range.value}</b>
      <input
        {...range}
        id={id}
        type="range"
        aria-valuetext={valueText}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
