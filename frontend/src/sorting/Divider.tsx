import { ChevronLeft, ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { FeatureSplits } from "../api/types";
import { classes } from "../ui/classes";
import styles from "./Divider.module.css";
import { draftOf, gapIndex } from "./drafts";
import type { TryingProps } from "./props";

export function DividerLine({ at }: { at: number }) {
  return (
    <div className={styles.line} data-grip="line" style={{ transform: `translateX(${at}px)` }} />
  );
}

type TeammateProps = { name: string; at: number; of: number; across?: boolean };

export function TeammateLine({ name, at, of, across }: TeammateProps) {
  return (
    <div
      className={classes(styles.teammate, across && styles.across, at > of / 2 && styles.late)}
      style={{ transform: across ? `translateY(${at}px)` : `translateX(${at}px)` }}
      data-teammate={name}
      aria-hidden
    >
      <span>{name}</span>
    </div>
  );
}

// Made once, so that React skips them at every gap of a drag.
const LEFT = <ChevronLeft aria-hidden />;
const RIGHT = <ChevronRight aria-hidden />;

type SliderProps = {
  label: string;
  table: FeatureSplits;
  threshold: number;
  speak: () => string;
  isHeld: boolean;
  onDraft: TryingProps["onDraft"];
};

type KnobProps = SliderProps & { grip?: string; className?: string; children?: ReactNode };

/** The divider's handle. */
export function Knob({ grip = "knob", className, children, ...slider }: KnobProps) {
  return (
    <div className={classes(styles.knob, className)} data-grip={grip} data-knob>
      {slider.onDraft && LEFT}
      {children && <b aria-hidden>{children}</b>}
      {slider.onDraft && RIGHT}
      {slider.onDraft && <Slider {...slider} />}
    </div>
  );
}

/** The browser's own slider serves keys and screen readers. It catches up when a finger lifts. */
const Slider = memo(
  function Slider({ label, table: { feature, gaps }, threshold, speak, onDraft }: SliderProps) {
    return (
      <input
        type="range"
        aria-label={label}
        aria-valuetext={speak()}
        max={gaps.length - 1}
        value={gapIndex(gaps, threshold)}
        onChange={({ target }) => {
          const gap = gaps[target.valueAsNumber];
          if (gap) onDraft?.(draftOf(feature, gap), true);
        }}
      />
    );
  },
  (_, { isHeld }) => isHeld,
);
