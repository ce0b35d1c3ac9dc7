import { ChevronDown } from "lucide-react";
import { memo, useEffect, useRef, useState } from "react";
import { useFormat } from "../../i18n/format";
import { usePupil } from "../pupil";
import styles from "./Step.module.css";
import { useTexts } from "./texts";

/** The step that the teacher has the class on. Each new one unfolds. */
export const Step = memo(function Step() {
  const t = useTexts();
  const format = useFormat();
  const { script, step: at } = usePupil().view.lesson;
  const [folded, setFolded] = useState(() =>
    matchMedia("(max-width: 640px), (max-height: 520px)").matches ? 0 : null,
  );
  // A phone has mostly scrolled past it by the time the next one comes.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (at > 0) section.current?.scrollIntoView({ block: "end" });
  }, [at]);
  const step = script.steps[at];
  if (!step) return null;
  const isOpen = folded !== at;
  return (
    <section ref={section} className={styles.step} aria-live="polite" data-step>
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={() => setFolded(isOpen ? at : null)}>
          <span className={styles.stepNumber}>
            {t("step", { part: at + 1, whole: script.steps.length })}
          </span>
          <span>{format.text(step.title)}</span>
          <ChevronDown aria-hidden />
        </button>
      </h2>
      {isOpen && <p>{format.text(step.text)}</p>}
    </section>
  );
});
