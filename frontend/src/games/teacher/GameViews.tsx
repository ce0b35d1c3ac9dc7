import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { useGroupName } from "../../i18n/groups";
import { type Group, useLesson } from "../../teacher/lesson/context";
import { useLessonAction } from "../../teacher/lesson/queries";
import { Loaded } from "../../teacher/shell/Loaded";
import layout from "../../teacher/shell/layout.module.css";
import { about } from "../../teacher/shell/lists";
import { Empty } from "../../ui/States";
import { Comparison } from "../Comparison";
import { FeatureTable } from "../FeatureTable";
import { Lengths } from "../Figures";
import { GameTree } from "../GameTree";
import { Doubts, RecordSheet } from "../RecordSheet";
import { type Drawn, type OwnQuestion, questionAt, restingAt, type Thing } from "../table";
import { WordingDialog } from "../WordingDialog";
import styles from "./teacher.module.css";
import { useTexts } from "./texts";

export type GameView = "table" | "computer" | "test";
type Typed = { question?: OwnQuestion; thing?: Thing };

/** What a teacher can look at in a game, besides a group's tree and its history. */
export function useGameViews(): { id: GameView; label: string }[] {
  const t = useTexts();
  const { game } = useLesson().lesson.script;
  const views: GameView[] = game ? ["table", "computer"] : [];
  if (game === "pasta") views.push("test");
  return views.map((id) => ({ id, label: t(id) }));
}

/** A group's work in a game. Whatever its pupils have typed can be tapped and corrected. */
export function GameViews({ group, view }: { group: Group; view: GameView | "now" }) {
  const t = useTexts();
  const isGuessing = useLesson().lesson.script.game === "guessing";
  const drawn = group.board as Drawn;
  const [typed, setTyped] = useState<Typed>();
  const correct = useLessonAction(({ question, thing, text }: Typed & { text: string | null }) => {
    const body = { question: question?.id, card: thing?.id, text };
    return unwrap(
      teacherApi.POST("/api/v1/groups/{id}/corrections/", { ...about(group.id), body }),
    );
  });

  function pick(path: string) {
    const question = questionAt(drawn, path);
    const [thing] = restingAt(drawn.table, path);
    if (question) setTyped({ question });
    else if (thing && isGuessing) setTyped({ thing });
  }

  if (view === "computer") return <OwnComputer group={group} />;
  if (view === "test")
    return group.handed_in ? <Sheet group={group} /> : <Empty title={t("noTest")} />;
  return (
    <>
      <div className={styles.view}>
        {view === "now" ? (
          <GameTree drawn={drawn} onSelect={pick} />
        ) : (
          <FeatureTable
            table={drawn.table}
            onQuestion={(question) => setTyped({ question })}
            onThing={isGuessing ? (thing) => setTyped({ thing }) : undefined}
          />
        )}
      </div>
      <div className={layout.spread}>
        <Lengths table={drawn.table} />
        <p className={layout.hint}>{t(isGuessing ? "tapEither" : "tapQuestion")}</p>
      </div>
      {typed && (
        <WordingDialog
          {...typed}
          hint={t(typed.question ? "questionForGood" : "thingForGood")}
          onSave={(text) => correct.mutate({ ...typed, text })}
          onRemove={() => correct.mutate({ ...typed, text: null })}
          onClose={() => setTyped(undefined)}
        />
      )}
    </>
  );
}

function OwnComputer({ group }: { group: Group }) {
  const name = useGroupName()(group);
  const { data } = useQuery({
    queryKey: ["own computer", group.id, group.board.revision, group.board.lesson_revision],
    queryFn: () => unwrap(teacherApi.GET("/api/v1/groups/{id}/own-computer/", about(group.id))),
    placeholderData: (earlier) => earlier,
  });
  return (
    <div className={styles.pair}>
      <Comparison name={name} own={group.board as Drawn} computer={data} />
    </div>
  );
}

function Sheet({ group }: { group: Group }) {
  const { lesson } = useLesson();
  const query = useQuery({
    queryKey: ["lesson", lesson.id, "record sheet", group.id],
    queryFn: () => unwrap(teacherApi.GET("/api/v1/groups/{id}/record-sheet/", about(group.id))),
  });
  return (
    <Loaded query={query}>
      {(sheet) => (
        <div className={styles.sheet}>
          <RecordSheet sheet={sheet} withComputer />
          <Doubts sheet={sheet} />
        </div>
      )}
    </Loaded>
  );
}
