import { Columns2, Hand, Projector, Send } from "lucide-react";
import { useState } from "react";
import { Progress } from "../../games/Figures";
import { type GameView, GameViews, useGameViews } from "../../games/teacher/GameViews";
import { HandBack } from "../../games/teacher/Steering";
import { useGroupName } from "../../i18n/groups";
import { PrintButton } from "../../printing/PrintDialog";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { toast } from "../../ui/Toast";
import { type Group, useLesson } from "../lesson/context";
import { changeGroup, useGroupChange, useLessonAction } from "../lesson/queries";
import { Form } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { History } from "./History";
import { Badges, PupilNames } from "./Status";
import { useTexts } from "./texts";
import styles from "./Wall.module.css";

function NoteForm({ group }: { group: Group }) {
  const t = useTexts();
  const [note, setNote] = useState(group.note);
  const isUp = group.note !== "" && group.note === note.trim();
  const send = useLessonAction(() => changeGroup(group.id, { note: isUp ? "" : note }), {
    onSuccess: (changed) => (changed.note ? toast(t("sent"), "good") : setNote("")),
    inForm: true,
  });
  return (
    <Form action={send}>
      <div className={layout.fieldRow}>
        <TextField label={t("note")} value={note} onChange={setNote} maxLength={500} />
        <Button type="submit" icon={isUp ? undefined : Send} isPending={send.isPending}>
          {t(isUp ? "takeDown" : "send")}
        </Button>
      </div>
    </Form>
  );
}

function ProjectorButtons({ group }: { group: Group }) {
  const t = useTexts();
  const groupName = useGroupName();
  const { lesson, change } = useLesson();
  const shown = lesson.stage.screen === "trees" ? (lesson.stage.groups ?? []) : [];
  const isShown = shown.includes(group.id);
  const other = lesson.groups.find(({ id }) => id === shown[0]);
  const show = (...groups: string[]) => change({ stage: { screen: "trees", groups } });
  return (
    <>
      {other && !isShown && (
        <Button icon={Columns2} onPress={() => show(other.id, group.id)}>
          {t("projectBeside", { name: groupName(other) })}
        </Button>
      )}
      <Button icon={Projector} isDisabled={isShown} onPress={() => show(group.id)}>
        {t(isShown ? "projected" : "project")}
      </Button>
    </>
  );
}

type Props = { group: Group; stuckFor: number; onClose: () => void };

export function GroupDialog({ group, stuckFor, onClose }: Props) {
  const t = useTexts();
  const name = useGroupName()(group);
  const { mutate } = useGroupChange(group);
  const [view, setView] = useState<"now" | "history" | GameView>("now");
  const gameViews = useGameViews();
  const { tree, errors, cards, table } = group.board;
  const actions = (
    <>
      {group.needs_help && (
        <Button variant="primary" icon={Hand} onPress={() => mutate({ needs_help: false })}>
          {t("helped")}
        </Button>
      )}
      <HandBack group={group} />
      <PrintButton group={group} />
      <ProjectorButtons group={group} />
    </>
  );
  return (
    <Dialog wide title={name} onClose={onClose} actions={actions}>
      <div className={layout.spread}>
        <div className={layout.row}>
          {table ? <Progress table={table} /> : <b>{t("wrong", { errors, cards })}</b>}
          <Badges group={group} stuckFor={stuckFor} />
          <PupilNames group={group} />
        </div>
        <Segmented
          label={t("view")}
          options={[
            { id: "now", label: t("now") },
            ...gameViews,
            { id: "history", label: t("history") },
          ]}
          value={view}
          onChange={setView}
        />
      </div>
      {view !== "history" ? (
        <>
          {table ? (
            <GameViews group={group} view={view} />
          ) : (
            <div className={styles.large}>
              <TreeView tree={tree} label={t("treeOf", { name })} />
            </div>
          )}
          <NoteForm group={group} />
        </>
      ) : (
        <History group={group} onRestored={() => setView("now")} />
      )}
    </Dialog>
  );
}
