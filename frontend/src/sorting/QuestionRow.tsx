import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ComponentProps, useId, useMemo, useState } from "react";
import { useNames } from "../cards/deck";
import { parseNumber, useFormat } from "../i18n/format";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useSteady } from "../ui/useSteady";
import { draftOf, nextGap, splitsOf } from "./drafts";
import type { TryingProps } from "./props";
import styles from "./QuestionRow.module.css";
import { useTexts } from "./texts";
import type { Slide } from "./useSlide";

type Props = TryingProps & { slide: Slide };

/** The question in hand, where its threshold can be typed or stepped. */
export function QuestionRow(props: Props & { hint?: string }) {
  const { draft, onDraft, action, hint } = props;
  const t = useTexts();
  const names = useNames();
  if (draft?.threshold != null && onDraft) {
    return <ThresholdRow {...props} feature={draft.feature} threshold={draft.threshold} />;
  }
  if (!draft && !onDraft && !action) return null;
  return (
    <div className={styles.row}>
      <p className={draft ? styles.question : styles.hint}>
        {draft ? names.question(draft) : onDraft && (hint ?? t("chooseFeature"))}
      </p>
      <Action>{action}</Action>
    </div>
  );
}

function Action({ children, ...fieldset }: ComponentProps<"fieldset">) {
  if (!children) return null;
  return (
    <fieldset className={styles.action} {...fieldset}>
      {children}
    </fieldset>
  );
}

function ThresholdRow(props: Props & { feature: string; threshold: number }) {
  const { feature, threshold, splits, slide, onDraft, action } = props;
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const complaint = useId();
  const gaps = splitsOf(splits, feature)?.gaps ?? [];
  // The field fits every gap's threshold, so that a drag moves nothing around it.
  const longest = useMemo(
    () => gaps.reduce((most, gap) => Math.max(most, String(gap.threshold).length), 4),
    [gaps],
  );

  // What was typed stays only while the draft is the one that it led to.
  const [typing, setTyping] = useState({ text: "", feature: "", threshold });
  const typed = typing.feature === feature && typing.threshold === threshold;
  const text = typed ? typing.text : format.number(threshold);
  const invalid = typed && parseNumber(text) === null;

  function type(text: string) {
    const number = parseNumber(text);
    setTyping({ text, feature, threshold: number ?? threshold });
    if (number !== null) onDraft?.({ feature, threshold: number }, false);
  }

  function finish() {
    if (!typed || invalid) return;
    setTyping({ ...typing, feature: "" });
    onDraft?.({ feature, threshold }, true);
  }

  function step(by: 1 | -1) {
    const gap = nextGap(gaps, threshold, by);
    setTyping({ ...typing, feature: "" });
    if (gap) onDraft?.(draftOf(feature, gap), true);
  }
  const lower = useSteady(() => step(-1));
  const higher = useSteady(() => step(1));

  return (
    <div className={styles.row}>
      <div className={styles.stepper}>
        <Button icon={ChevronLeft} aria-label={t("lower")} onPress={lower} />
        <label className={styles.question}>
          <span className={styles.feature}>{names.feature(feature)}</span>≤
          <span
            className={styles.field}
            style={{ width: `${Math.max(text.length, longest) + 2}ch` }}
          >
            <input
              aria-label={t("threshold")}
              aria-invalid={invalid}
              aria-describedby={invalid ? complaint : undefined}
              // A phone's number pad has no minus.
              inputMode={(gaps[0]?.below ?? 0) < 0 ? "text" : "decimal"}
              autoComplete="off"
              enterKeyHint="done"
              maxLength={20}
              value={text}
              onChange={({ target }) => type(target.value)}
              onFocus={({ target }) => target.select()}
              onBlur={finish}
              onKeyDown={(event) => {
                if (event.key === "Enter") finish();
                if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
                event.preventDefault();
                step(event.key === "ArrowUp" ? 1 : -1);
              }}
            />
          </span>
          <span className={styles.unit}>{names.featureNamed.get(feature)?.unit}?</span>
        </label>
        <Button icon={ChevronRight} aria-label={t("higher")} onPress={higher} />
      </div>
      {/* Until the finger lifts, the action would take a threshold other than the one shown. */}
      <Action disabled={invalid} inert={slide.isHeld}>
        {action}
      </Action>
      <span className={classes("unseen", styles.said)} role="status">
        {!slide.isHeld && names.question({ feature, threshold })}
      </span>
      {invalid && (
        <p id={complaint} role="alert" className={styles.complaint}>
          {t("notANumber")}
        </p>
      )}
    </div>
  );
}
