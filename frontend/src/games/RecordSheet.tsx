import { Bot, Plus } from "lucide-react";
import type { Schemas } from "../api/types";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import { Button } from "../ui/Button";
import { Outcome } from "./Outcome";
import styles from "./RecordSheet.module.css";
import { ThingCard } from "./ThingCard";
import { answerOf, asQuestion, isLate, walk } from "./table";
import { useTexts } from "./texts";

type Sheet = Schemas["RecordSheet"];
type Trial = Schemas["TestedThing"];

type Props = {
  sheet: Sheet;
  withComputer: boolean;
  current?: number;
  isFaceDown?: (trial: Trial) => boolean;
  onPick?: (card: number) => void;
  onAdopt?: (trial: Trial) => void;
  /** Whether the group's tree has this kind by now. */
  isKnown?: (trial: Trial) => boolean;
};

/** A line per card: its answers, and what the group's tree and the computer's took it for. */
export function RecordSheet(props: Props) {
  const { sheet, withComputer, current, isFaceDown, onPick, onAdopt, isKnown } = props;
  const t = useTexts();
  const names = useNames();
  const format = useFormat();

  function line(trial: Trial, index: number) {
    const { card, answers, own, computer, label, title } = trial;
    const { asked } = walk(sheet.own, answers);
    const disputed = asked.find(
      (one) => answerOf(one, card) && answerOf(one, card) !== answers[one.id],
    );
    const face = isFaceDown?.(trial) ? (
      <span className={styles.back}>?</span>
    ) : (
      <ThingCard thing={trial} isTest={trial.test} />
    );
    const name = format.text(title) || t("cardNumber", { number: index + 1 });
    return (
      <li key={card} aria-current={card === current || undefined} aria-label={name}>
        {onPick ? (
          <button type="button" className={styles.pick} onClick={() => onPick(card)}>
            {face}
            {!title && <span className="unseen">{name}</span>}
          </button>
        ) : (
          face
        )}
        <div>
          <p>
            <Outcome landing={own} />
          </p>
          <p className={styles.way}>
            {disputed
              ? t("disputed", { question: asQuestion(disputed.text) })
              : asked.map(({ id }) => names.answer(answers[id] ?? "no")).join(" → ")}
          </p>
          {isLate(sheet.own, trial) && <p className={styles.way}>{t("late")}</p>}
          {withComputer && computer && (
            <p className={styles.way}>
              <Bot role="img" aria-label={t("computersTree")} />
              {t(computer.verdict ?? "takenFor", { name: names.label(computer.label) })}
            </p>
          )}
        </div>
        {onAdopt && label && !isKnown?.(trial) && (
          <Button icon={Plus} className={styles.adopt} onPress={() => onAdopt(trial)}>
            {t("takeIn")}
          </Button>
        )}
      </li>
    );
  }

  return <ol className={styles.sheet}>{sheet.trials.map(line)}</ol>;
}

/** How other groups got on with a tree's questions, the least clear first. */
export function Doubts({ sheet: { clarity, own } }: { sheet: Sheet }) {
  const t = useTexts();
  const tried = own.table.questions
    .flatMap(({ id, text }) => (clarity[id] ? { id, text, ...clarity[id] } : []))
    .sort((a, b) => a.agreed / a.answers - b.agreed / b.answers);
  if (!tried.length) return null;
  return (
    <section className={styles.doubts}>
      <h3>{t("howClear")}</h3>
      <ul>
        {tried.map(({ id, text, agreed, answers }) => (
          <li key={id} data-unclear={agreed < answers || undefined}>
            <span>{asQuestion(text)}</span> <b>{t("agreed", { part: agreed, whole: answers })}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
