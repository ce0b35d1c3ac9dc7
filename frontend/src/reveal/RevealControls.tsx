import { FastForward, Inbox, RotateCw, Sparkles, Trophy, Vote } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { ConfirmFreezing, GuessingResults, TestingProgress } from "../games/teacher/Steering";
import { useRefusal } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Checkbox } from "../ui/Switch";
import { toast } from "../ui/Toast";
import styles from "./steering.module.css";
import { useTexts } from "./steeringTexts";
import type { Steering } from "./types";

/** More test cards than this are turned all at once, after a first that shows how. */
const ONE_BY_ONE = 40;

/** Collects the trees, starts the reveal and turns the test cards. */
export function RevealControls(props: Steering) {
  if (props.lesson.script.game === "guessing") return <GuessingResults {...props} />;
  return props.lesson.round.revealed ? <Turning {...props} /> : <Collecting {...props} />;
}

/** Runs one thing at a time, so that a double tap cannot turn two cards. */
function useTask() {
  const refusal = useRefusal();
  const [isPending, setIsPending] = useState(false);
  function run(task: () => Promise<unknown>) {
    setIsPending(true);
    task()
      .catch((error) => toast(refusal(error), "bad"))
      .finally(() => setIsPending(false));
  }
  return { isPending, run };
}

function Collecting({ lesson, change }: Steering) {
  const t = useTexts();
  const { isPending, run } = useTask();
  const [isAsking, setIsAsking] = useState(false);
  const [isFreezing, setIsFreezing] = useState(false);
  const [takesChanged, setTakesChanged] = useState(false);
  const groups = lesson.groups.filter((group) => group.pupil_count || group.board.revision);
  const handedIn = groups.filter((group) => group.handed_in).length;
  const changed = groups.filter((group) => group.changed_since).length;
  const params = { path: { id: lesson.id } };
  const collect = () => unwrap(teacherApi.POST("/api/v1/lessons/{id}/collect/", { params }));

  const collectNow = () => run(() => collect().then(() => toast(t("collected"), "good")));

  async function begin() {
    if (takesChanged) await collect();
    const screen = lesson.round.test_cards ? "reveal" : "leaderboard";
    await change({ phase: "revealed", turned: 0, poll_card: null, stage: { screen } });
  }

  return (
    <div className={styles.controls}>
      <p role="status">
        {t("handedIn", { count: handedIn, total: groups.length })}{" "}
        {changed > 0 && t("changed", { count: changed })}
      </p>
      <TestingProgress lesson={lesson} />
      <div className={styles.buttons}>
        <Button
          icon={Inbox}
          isPending={isPending}
          onPress={lesson.script.game ? () => setIsFreezing(true) : collectNow}
        >
          {t("collect")}
        </Button>
        <Button variant="primary" icon={Sparkles} onPress={() => setIsAsking(true)}>
          {t("begin")}
        </Button>
      </div>
      {isFreezing && (
        <ConfirmFreezing onConfirm={collectNow} onClose={() => setIsFreezing(false)} />
      )}
      {isAsking && (
        <Confirm
          title={t("beginTitle")}
          action={t("begin")}
          onConfirm={() => run(begin)}
          onClose={() => setIsAsking(false)}
        >
          <div className={styles.controls}>
            <p>{t("beginText")}</p>
            <TestingProgress lesson={lesson} />
            {changed > 0 && (
              <Checkbox isSelected={takesChanged} onChange={setTakesChanged}>
                {t("takeChanged", { count: changed })}
              </Checkbox>
            )}
          </div>
        </Confirm>
      )}
    </div>
  );
}

function Turning({ lesson, change }: Steering) {
  const t = useTexts();
  const { isPending, run } = useTask();
  const [isAsking, setIsAsking] = useState(false);
  const { turned, test_cards: total } = lesson.round;
  if (!total) return <p>{t("noTestCards")}</p>;
  // Turning on would drop the class's votes unseen.
  if (lesson.poll_card !== null) return <p>{t("settleFirst")}</p>;

  const stage = (screen: "reveal" | "leaderboard", more: Schemas["LessonChange"] = {}) =>
    change({ stage: { screen }, ...more });

  async function turnAndVote() {
    const query = { set: "test", page: turned + 1, page_size: 1 } as const;
    const params = { path: { id: lesson.id }, query };
    const { results } = await unwrap(teacherApi.GET("/api/v1/lessons/{id}/cards/", { params }));
    await stage("reveal", { turned: turned + 1, poll_card: results[0]?.id });
  }

  const areMany = turned > 0 && total > ONE_BY_ONE;
  const button = (task: () => Promise<unknown>) => ({ isPending, onPress: () => run(task) });
  return (
    <div className={styles.controls}>
      <label className={styles.progress}>
        <span role="status">{t("turned", { count: turned, total })}</span>
        <progress value={turned} max={total} />
      </label>
      <div className={styles.buttons}>
        {turned < total ? (
          <>
            <Button
              variant={areMany ? "secondary" : "primary"}
              icon={RotateCw}
              {...button(() => stage("reveal", { turned: turned + 1 }))}
            >
              {t(turned ? "turnNext" : "turnFirst")}
            </Button>
            {lesson.script.vote && (
              <Button icon={Vote} {...button(turnAndVote)}>
                {t("turnAndVote")}
              </Button>
            )}
            <Button
              variant={areMany ? "primary" : "secondary"}
              icon={FastForward}
              onPress={() => setIsAsking(true)}
            >
              {t("turnAll")}
            </Button>
          </>
        ) : lesson.stage.screen === "leaderboard" ? (
          <Button icon={RotateCw} {...button(() => stage("reveal"))}>
            {t("showReveal")}
          </Button>
        ) : (
          <Button variant="primary" icon={Trophy} {...button(() => stage("leaderboard"))}>
            {t("showLeaderboard")}
          </Button>
        )}
      </div>
      {isAsking && (
        <Confirm
          title={t("turnAllTitle", { count: total - turned })}
          action={t("turnAll")}
          onConfirm={() => run(() => stage("leaderboard", { turned: total }))}
          onClose={() => setIsAsking(false)}
        >
          {t("turnAllText")}
        </Confirm>
      )}
    </div>
  );
}
