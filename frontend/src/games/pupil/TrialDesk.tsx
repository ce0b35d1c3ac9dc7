import { ArrowRight, Bot, RotateCcw } from "lucide-react";
import type { Leaf } from "../../api/types";
import { nodeAt } from "../../tree/paths";
import { Button } from "../../ui/Button";
import { Outcome } from "../Outcome";
import { ThingCard } from "../ThingCard";
import { asQuestion, walk } from "../table";
import styles from "./TrialDesk.module.css";
import { useTexts } from "./texts";
import type { Change, Sheet, Trial } from "./useSheet";
import { YesOrNo } from "./YesOrNo";

/** The group's own questions come first, then any more that its computer asks. */
export function openQuestion(sheet: Sheet, { answers }: Trial, withComputer: boolean) {
  return walk(sheet.own, answers).open ?? (withComputer && walk(sheet.computer, answers).open);
}

type Props = {
  sheet: Sheet;
  trial: Trial;
  isOwn: boolean;
  onNote: (answers: Change) => void;
  onNext?: () => void;
};

/** One card on its way down the tree, a question at a time. */
export function TrialDesk({ sheet, trial, isOwn, onNote, onNext }: Props) {
  const t = useTexts();
  const { answers, label, test } = trial;
  const own = walk(sheet.own, answers);
  const question = openQuestion(sheet, trial, isOwn);
  // Once the name is out, only what was answered since can be taken back.
  const isNamed = isOwn && label !== null;
  const given = isNamed ? trial.late : Object.keys(answers);
  const leaf = nodeAt(sheet.own.tree, own.path) as Leaf;

  return (
    <div className={styles.trialDesk}>
      <ThingCard key={trial.card} thing={trial} isTest={test} className={styles.dealt} />
      <div>
        <h2 aria-live="polite">
          {question && !own.open && (
            <small>
              <Bot aria-hidden /> {t("computerAsks")}
            </small>
          )}
          {question ? (
            asQuestion(question.text)
          ) : (
            <Outcome landing={trial.own ?? { label: leaf.label, verdict: null }} />
          )}
        </h2>
        {question && <YesOrNo onAnswer={(answer) => onNote({ [question.id]: answer })} />}
        {isNamed && own.open && <p>{t("forPractice")}</p>}
        {!question && !label && !onNext && <p>{t("namesLater")}</p>}
        {!question && trial.own?.verdict === "new" && <p>{t("newIsNoMistake")}</p>}
        <div className={styles.row}>
          {(!isNamed || given.length > 0) && (
            <Button
              variant="quiet"
              icon={RotateCcw}
              isDisabled={!given.length}
              onPress={() => onNote(Object.fromEntries(given.map((id) => [id, null])))}
            >
              {t("startAgain")}
            </Button>
          )}
          {!question && onNext && (
            <Button variant="primary" icon={ArrowRight} onPress={onNext}>
              {t("nextCard")}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
