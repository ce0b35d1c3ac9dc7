import { ArrowLeft, PartyPopper, Sparkles, Sprout } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Answer } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Surface";
import { type Answers, asQuestion, questionAt, restingAt, unfinished, walk } from "../table";
import styles from "./game.module.css";
import { OurTree } from "./OurTree";
import { type Lesson, Teaching } from "./Teaching";
import { useTexts } from "./texts";
import { useDrawn } from "./useDrawn";
import { YesOrNo } from "./YesOrNo";

type Stage =
  | { name: "start" }
  | { name: "asking"; answers: Answers }
  | { name: "won"; card: number }
  | { name: "teaching"; lesson: Lesson }
  /** A teammate may have built at the same leaf, which takes another answer or question. */
  | { name: "placing"; card: number };

/** One round after another: the tree asks, guesses, and learns when it was wrong. */
export function Guessing({ isShown }: { isShown: boolean }) {
  const t = useTexts();
  const { sync } = usePupil();
  const drawn = useDrawn();
  const { table } = drawn;
  const [stage, setStage] = useState<Stage>({ name: "start" });
  const thing = table.things.find(({ id }) => "card" in stage && id === stage.card);

  const say = (words: ReactNode, Icon = Sprout) => (
    <>
      <Icon className={styles.mascot} aria-hidden />
      <h2 aria-live="polite">{words}</h2>
    </>
  );
  const play = (label: string) => (
    <Button
      variant="primary"
      size="large"
      onPress={() => setStage({ name: "asking", answers: {} })}
    >
      {label}
    </Button>
  );

  /** A stage of its own, so that no change to the tree takes a half-filled form away. */
  function teach(lesson: Lesson) {
    setStage({ name: "teaching", lesson });
    return null;
  }

  function asking(answers: Answers) {
    const { path, asked, open } = walk(drawn, answers);
    const [guess] = restingAt(table, path);
    if (!open && !guess) return teach({ answers });
    const { [asked.at(-1)?.id ?? ""]: last, ...earlier } = answers;

    function answer(given: Answer) {
      if (open) setStage({ name: "asking", answers: { ...answers, [open.id]: given } });
      else if (guess && given === "yes") setStage({ name: "won", card: guess.id });
      else teach({ answers, guess });
    }

    return (
      <>
        {open
          ? say(asQuestion(open.text))
          : say(t("myGuess", { name: `${guess?.label}` }), Sparkles)}
        <YesOrNo onAnswer={answer} />
        <Button
          variant="quiet"
          icon={ArrowLeft}
          onPress={() => setStage(last ? { name: "asking", answers: earlier } : { name: "start" })}
        >
          {t("back")}
        </Button>
      </>
    );
  }

  function screen() {
    if (stage.name === "asking") return asking(stage.answers);
    if (stage.name === "teaching")
      return (
        <Teaching
          lesson={stage.lesson}
          onTaught={(card) => setStage({ name: "placing", card })}
          onCancel={() => setStage({ name: "start" })}
        />
      );
    if (!thing) {
      return (
        <>
          {say(t(table.things.length ? "thinkOf" : "knowNothing"))}
          {play(t("gotOne"))}
          {unfinished(drawn)
            .slice(-3)
            .map(({ id, label }) => (
              <Button key={id} onPress={() => setStage({ name: "placing", card: id })}>
                {t("findPlace", { name: label })}
              </Button>
            ))}
        </>
      );
    }
    const { id: card, label: name, path } = thing;
    const open = stage.name === "placing" && questionAt(drawn, path);
    const other = restingAt(table, path).find(({ id }) => id !== card);
    if (open) {
      return (
        <>
          {say(asQuestion(open.text))}
          <p>{t("meanwhile", { name })}</p>
          <YesOrNo
            isDisabled={open.yes.includes(card) || open.no.includes(card)}
            onAnswer={(answer) => sync.command({ type: "answer", question: open.id, card, answer })}
          />
        </>
      );
    }
    if (other && stage.name === "placing") return teach({ answers: {}, guess: other, name });
    return (
      <>
        {stage.name === "won"
          ? say(t("gotIt", { count: path.length, name }), PartyPopper)
          : say(t("learnt", { name }))}
        {play(t("playAgain"))}
      </>
    );
  }

  const answers =
    stage.name === "teaching" ? stage.lesson.answers : stage.name === "asking" && stage.answers;
  return (
    <div className={styles.columns} hidden={!isShown} data-playing>
      <OurTree lit={answers ? walk(drawn, answers).path : thing?.path} />
      <Panel className={styles.play} aria-label={t("play")}>
        {screen()}
      </Panel>
    </div>
  );
}
