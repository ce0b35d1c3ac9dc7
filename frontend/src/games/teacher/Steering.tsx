import { Flag, Trophy, Undo2 } from "lucide-react";
import { teacherApi, unwrap } from "../../api/client";
import { useGroupName } from "../../i18n/groups";
import type { Steering } from "../../reveal/types";
import { type Group, useLesson } from "../../teacher/lesson/context";
import { useLessonAction } from "../../teacher/lesson/queries";
import { ConfirmButton } from "../../teacher/shell/ConfirmButton";
import layout from "../../teacher/shell/layout.module.css";
import { about } from "../../teacher/shell/lists";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Notice } from "../../ui/Surface";
import { useTexts } from "./texts";

/** Pupils test their trees themselves, and the reveal should wait for that. */
export function TestingProgress({ lesson }: Pick<Steering, "lesson">) {
  const t = useTexts();
  const { entries, test_cards } = lesson.leaderboard;
  const groups = lesson.groups.filter((group) => group.pupil_count || group.board.revision);
  const done = entries.filter(({ group_id, game }) => group_id && game?.tested === test_cards);
  if (!lesson.script.game || !test_cards || !groups.length) return null;
  return (
    <Notice tone={done.length < groups.length ? "warn" : "good"}>
      {t("haveTested", { part: done.length, whole: groups.length })}{" "}
      {done.length < groups.length && t("lateAnswers")}
    </Notice>
  );
}

/** In Pasta Land a tree is handed in once, since that shows its group the test cards. */
export function ConfirmFreezing(props: { onConfirm: () => void; onClose: () => void }) {
  const t = useTexts();
  return (
    <Confirm title={t("freezeTitle")} action={t("freeze")} {...props}>
      <p>{t("freezeText")}</p>
    </Confirm>
  );
}

/** For a group that has handed in by mistake, and so used up its one try. */
export function HandBack({ group }: { group: Group }) {
  const t = useTexts();
  const name = useGroupName()(group);
  const { script, round } = useLesson().lesson;
  const { mutate } = useLessonAction(() =>
    unwrap(teacherApi.POST("/api/v1/groups/{id}/hand-back/", about(group.id))),
  );
  if (script.game !== "pasta" || round.revealed || !group.handed_in) return null;
  return (
    <ConfirmButton
      icon={Undo2}
      question={t("handBackTitle", { name })}
      consequence={t("handBackText")}
      verb={t("handBack")}
      onConfirm={() => mutate()}
    >
      {t("handBack")}
    </ConfirmButton>
  );
}

/** The guessing game has nothing to reveal, so its results can be shown again and again. */
export function GuessingResults({ lesson, change }: Steering) {
  const t = useTexts();
  const show = useLessonAction(async () => {
    if (!lesson.round.revealed) {
      await unwrap(teacherApi.POST("/api/v1/lessons/{id}/collect/", about(lesson.id)));
    }
    await change({ stage: { screen: "leaderboard" } });
  });
  const isShown = lesson.stage.screen === "leaderboard";
  return (
    <div className={layout.tight}>
      <p role="status">{t(isShown ? "resultsShown" : "resultsHint")}</p>
      <Button icon={Trophy} isPending={show.isPending} onPress={() => show.mutate()}>
        {t(isShown ? "renewResults" : "showResults")}
      </Button>
      {isShown && !lesson.round.revealed && (
        <Button icon={Flag} onPress={() => change({ phase: "closed" })}>
          {t("end")}
        </Button>
      )}
    </div>
  );
}
