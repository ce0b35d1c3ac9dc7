import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type ComponentProps, memo, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Side } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelCounts, LabelTag } from "../cards/Label";
import { useFormat } from "../i18n/format";
import { total } from "../tree/paths";
import { classes } from "../ui/classes";
import { Arithmetic } from "./Arithmetic";
import styles from "./Outcome.module.css";
import type { TryingProps } from "./props";
import { Quiz } from "./Quiz";
import { useTexts } from "./texts";
import type { Slide } from "./useSlide";
import type { Trial } from "./useTrial";

type Props = TryingProps & {
  trial: Trial;
  slide: Slide;
  /** Few enough cards are in view that pupils can count them. */
  countable: boolean;
};

// Made once, so that React skips them at every gap of a drag.
const CROSS = <X aria-hidden />;
const UP = <ChevronUp aria-hidden />;
const DOWN = <ChevronDown aria-hidden />;
const Says = memo(LabelTag);
// Where pupils can count the cards, the quiz looks the same at every gap.
const CalmQuiz = memo<ComponentProps<typeof Quiz> & { isHeld: boolean }>(
  Quiz,
  (before, next) => before.isHeld && next.isHeld && next.countable,
);

// Whoever opened the arithmetic finds it open at the next node, too.
let lastWorking = false;

/** What the draft does to the cards: each side's counts, majority and errors, and their sum. */
export function Outcome(props: Props) {
  const { splits, draft, criterion, helpLevel, trial, countable } = props;
  const t = useTexts();
  const format = useFormat();
  const [working, setWorking] = useState(lastWorking);
  const arithmetic = useRef<HTMLDivElement>(null);
  const { outcome, shown } = trial;

  function toggleWorking() {
    lastWorking = !working;
    flushSync(() => setWorking(lastWorking));
    arithmetic.current?.scrollIntoView({ block: "nearest" });
  }

  if (!draft || !splits) {
    return (
      <Strip>
        <Summary side={splits?.node} concealed={helpLevel < 2} className={styles.whole} />
      </Strip>
    );
  }
  if (trial.isQuizzed) {
    return (
      <CalmQuiz
        about={trial.key}
        isHeld={props.slide.isHeld}
        outcome={outcome}
        countable={countable}
        onDone={trial.uncover}
      />
    );
  }
  return (
    <>
      <Strip>
        <Summary name="yes" side={outcome?.yes} concealed={!shown} />
        <div className={styles.sum}>
          {trial.solved && <b className={styles.right}>{t("right")}</b>}
          <p role="status" className={styles.errors}>
            <b>{shown ? format.number(shown.errors) : "…"}</b>{" "}
            <span>{t(criterion === "errors" ? "wrongInAll" : "wrongCard")}</span>
          </p>
          {criterion !== "errors" && (
            <button type="button" aria-expanded={working} onClick={toggleWorking}>
              <span>
                {t("gain")} <b>{shown ? format.rounded(shown.gain, 3) : "…"}</b>
              </span>
              <small>
                <span>{t("workItOut")}</span> {working ? UP : DOWN}
              </small>
            </button>
          )}
        </div>
        <Summary name="no" side={outcome?.no} concealed={!shown} className={styles.no} />
      </Strip>
      {working && criterion !== "errors" && (
        <div ref={arithmetic}>
          <Arithmetic criterion={criterion} node={splits.node} outcome={shown} />
        </div>
      )}
    </>
  );
}

function Strip({ children }: { children: ReactNode }) {
  return (
    <div className={styles.place}>
      <div className={styles.outcome}>{children}</div>
    </div>
  );
}

type SummaryProps = {
  name?: "yes" | "no";
  side: Side | undefined;
  concealed: boolean;
  className?: string;
};

function Summary({ name, side, concealed, className }: SummaryProps) {
  const t = useTexts();
  const names = useNames();
  const most = name && names.labels.length > 3 ? 2 : 3;
  return (
    <fieldset className={classes(styles.side, className)} aria-label={name && t(`${name}Side`)}>
      <p className={styles.head}>
        {name && <b>{t(name)}</b>}
        {side && concealed && names.cards(total(side.counts))}
        {side && !concealed && <LabelCounts counts={side.counts} most={most} />}
      </p>
      {side && !concealed && (
        <>
          <Says label={side.label} className={styles.says} />
          <p
            className={styles.wrong}
            data-none={side.errors === 0 || undefined}
            data-tie={side.tie || undefined}
          >
            {CROSS}
            <span>{t("wrongOf", { wrong: side.errors, cards: total(side.counts) })}</span>
            {side.tie && <small>{t("tie")}</small>}
          </p>
        </>
      )}
    </fieldset>
  );
}
