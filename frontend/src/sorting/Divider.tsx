import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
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

type KnobProps = {
  label: string;
  table: FeatureSplits;
  threshold: number;
  spoken: string;
  onDraft: TryingProps["onDraft"];
  grip?: string;
  className?: string;
  children?: ReactNode;
};

/** The divider's handle. The browser's own slider inside it serves keys and screen readers. */
export function Knob(props: KnobProps) {
  const { label, table, threshold, spoken, onDraft, grip = "knob", className, children } = props;
  const { feature, gaps } = table;
  return (
    <div className={classes(styles.knob, className)} data-grip={grip} data-knob>
      {onDraft && LEFT}
      {children && <b aria-hidden>{children}</b>}
      {onDraft && RIGHT}
      {onDraft && (
        <input
          type="range"
          aria-label={label}
          aria-valuetext={spoken}
          max={gaps.length - 1}
          value={gapIndex(gaps, threshold)}
          onChange={({ target }) => {
            const gap = gaps[target.valueAsNumber];
            if (gap) onDraft(draftOf(feature, gap), true);
          }}
        />
      )}
    </div>
  );
}
