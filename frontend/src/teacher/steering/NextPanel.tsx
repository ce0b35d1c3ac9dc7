import { ChevronLeft, ChevronRight, Cpu, Flag, Hammer, Projector, SearchX } from "lucide-react";
import { useFormat } from "../../i18n/format";
import { NewData } from "../../playground/NewData";
import { PlaneSteering } from "../../playground/PlaneSteering";
import { PrintButton } from "../../printing/PrintDialog";
import { ReplayControls } from "../../reveal/ReplayControls";
import { RevealControls } from "../../reveal/RevealControls";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Surface";
import { isOpenDispute, useVotes } from "../labels/votes";
import { useLesson } from "../lesson/context";
import layout from "../shell/layout.module.css";
import { NewRoundButton } from "./NewRoundDialog";
import styles from "./Steering.module.css";
import { lastStep, nextRoundsStep } from "./steps";
import { useTexts } from "./texts";

function Labelling() {
  const t = useTexts();
  const { lesson, trainingCards, change } = useLesson();
  const votes = [...useVotes().values()];
  return (
    <>
      <h2>{t("voting")}</h2>
      <progress className={styles.progress} value={votes.length} max={trainingCards} aria-hidden />
      <p role="status">
        {t("votesSoFar", { voted: votes.length, cards: trainingCards })}{" "}
        {votes.length > 0 && t("disputes", { count: votes.filter(isOpenDispute).length })}
      </p>
      {lesson.stage.screen !== "labels" && votes.length > 0 && (
        <Button icon={Projector} onPress={() => change({ stage: { screen: "labels" } })}>
          {t("showVote")}
        </Button>
      )}
      <Button
        variant={votes.length ? "primary" : "secondary"}
        icon={Hammer}
        onPress={() => change({ phase: "building", poll_card: null, stage: { screen: "wall" } })}
      >
        {t(votes.length ? "startBuilding" : "skipVote")}
      </Button>
      {votes.length > 0 && <p className={layout.hint}>{t("majorityHint")}</p>}
    </>
  );
}

/** The step that every tablet shows. */
function Steps({ isLeading }: { isLeading: boolean }) {
  const t = useTexts();
  const format = useFormat();
  const { lesson, change } = useLesson();
  const { steps } = lesson.script;
  const at = Math.min(lesson.step, steps.length - 1);
  // The wall shows the code too, for latecomers.
  const stage = lesson.stage.screen === "join" ? { screen: "wall" as const } : undefined;
  return (
    <>
      <div>
        <p className={layout.hint}>{t("step", { step: at + 1, steps: steps.length })}</p>
        <h2>{format.text(steps[at]?.title)}</h2>
      </div>
      <p className={styles.stepText}>{format.text(steps[at]?.text)}</p>
      <div className={layout.row}>
        <Button
          icon={ChevronLeft}
          aria-label={t("previousStep")}
          isDisabled={at === 0}
          onPress={() => change({ step: at - 1 })}
        />
        <Button
          variant={isLeading ? "primary" : "secondary"}
          className={layout.grow}
          isDisabled={at >= lastStep(lesson)}
          onPress={() => change({ step: at + 1, stage })}
        >
          {t("nextStep")}
          <ChevronRight aria-hidden />
        </Button>
      </div>
      {at === lastStep(lesson) && steps[at + 1] && !lesson.round.revealed && (
        <p className={layout.hint}>{t(nextRoundsStep(lesson) ? "revealFirst" : "afterReveal")}</p>
      )}
    </>
  );
}

function Building() {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const { steps } = lesson.script;
  const working = lesson.groups.filter(({ pupils }) => pupils.length > 0);
  const allHandedIn = working.every(({ handed_in }) => handed_in);
  const isDue = working.length > 0 && (allHandedIn || lesson.step >= lastStep(lesson));
  return (
    <>
      {steps.length > 1 ? (
        <Steps isLeading={working.length > 0 && !isDue} />
      ) : (
        <h2>{t("building")}</h2>
      )}
      {lesson.script.game === "guessing" ? (
        <RevealControls lesson={lesson} change={change} />
      ) : (
        <details className={layout.fold} open={isDue}>
          <summary>{t("toReveal")}</summary>
          <RevealControls lesson={lesson} change={change} />
        </details>
      )}
    </>
  );
}

function Revealed() {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const { round, script, stage } = lesson;
  const isOver = round.turned === round.test_cards;
  const goesOn = isOver && script.steps.some((step) => step.after_reveal);
  return (
    <>
      {goesOn ? <Steps isLeading /> : <h2>{t(isOver ? "afterwards" : "revealing")}</h2>}
      <RevealControls lesson={lesson} change={change} />
      {isOver && round.turned > 0 && !script.game && stage.screen !== "mistakes" && (
        <Button icon={SearchX} onPress={() => change({ stage: { screen: "mistakes" } })}>
          {t("showMistakes")}
        </Button>
      )}
      {isOver && !script.game && stage.screen !== "computer" && (
        <Button icon={Cpu} onPress={() => change({ stage: { screen: "computer" } })}>
          {t("computer")}
        </Button>
      )}
      <PlaneSteering lesson={lesson} change={change} />
      {isOver && !script.game && !script.generator && <NewRoundButton />}
      {isOver && (
        <Button icon={Flag} onPress={() => change({ phase: "closed", poll_card: null })}>
          {t("end")}
        </Button>
      )}
      {script.steps.length > 0 && !goesOn && (
        <details className={layout.fold}>
          <summary>{t("steps")}</summary>
          <div className={layout.tight}>
            <Steps isLeading={false} />
          </div>
        </details>
      )}
    </>
  );
}

function Closed() {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const { revealed, turned } = lesson.round;
  return (
    <>
      <h2>{t("ended")}</h2>
      <p>{t("endedText")}</p>
      <PrintButton />
      <Button
        onPress={() => change(revealed ? { phase: "revealed", turned } : { phase: "building" })}
      >
        {t("reopen")}
      </Button>
    </>
  );
}

const BY_PHASE = { labelling: Labelling, building: Building, revealed: Revealed, closed: Closed };

/** The one thing to do next in this phase. */
export function NextPanel() {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const Next = BY_PHASE[lesson.phase];
  return (
    <>
      {lesson.stage.screen === "computer" && (
        <Panel className={layout.tight}>
          <h2>{t("computer")}</h2>
          <ReplayControls lesson={lesson} change={change} />
          <Button variant="quiet" onPress={() => change({ stage: { screen: "wall" } })}>
            {t("backToWall")}
          </Button>
        </Panel>
      )}
      <Panel className={layout.tight} aria-label={t("next")}>
        <Next />
        {lesson.script.generator && lesson.phase !== "closed" && <NewData lessonId={lesson.id} />}
      </Panel>
    </>
  );
}
