import { Ellipsis, Pencil, Plus, RefreshCw, Trash2 } from "lucide-react";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { useGroupName } from "../../i18n/groups";
import { RosterButton } from "../../printing/RosterButton";
import { TicketsButton } from "../../printing/shortcuts";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Panel } from "../../ui/Surface";
import { Switch } from "../../ui/Switch";
import { type Group, useLesson } from "../lesson/context";
import { changeGroup, lessonKey, useGroupChange, useLessonAction } from "../lesson/queries";
import { GroupSize } from "../rules/RuleFields";
import { ConfirmButton } from "../shell/ConfirmButton";
import { DialogButton } from "../shell/DialogButton";
import layout from "../shell/layout.module.css";
import { about } from "../shell/lists";
import { NameDialog } from "../shell/NameDialog";
import { PupilName } from "../wall/Status";
import { PupilDialog } from "./PupilDialog";
import { useTexts } from "./texts";

function GroupPanel({ group }: { group: Group }) {
  const t = useTexts();
  const format = useFormat();
  const name = useGroupName()(group);
  const { lesson } = useLesson();
  const { mutate } = useGroupChange(group);
  const remove = useLessonAction(() =>
    unwrap(teacherApi.DELETE("/api/v1/groups/{id}/", about(group.id))),
  );
  const isSpare = !group.pupils.length && !group.board.revision && lesson.groups.length > 1;
  return (
    <Panel aria-label={name}>
      <div className={layout.row}>
        <div className={layout.grow}>
          <h2>{name}</h2>
          <p className={layout.hint}>
            <span className="unseen">{t("groupCode")} </span>
            <span className={layout.code}>{group.code}</span>
          </p>
        </div>
        <DialogButton
          variant="quiet"
          icon={Pencil}
          aria-label={t("renameGroup", { name })}
          dialog={(close) => (
            <NameDialog
              title={t("renameGroup", { name })}
              name={name}
              save={(name) => changeGroup(group.id, { name })}
              outdates={[lessonKey(lesson.id)]}
              onClose={close}
            />
          )}
        />
        <ConfirmButton
          variant="quiet"
          icon={RefreshCw}
          aria-label={t("renewGroup", { name })}
          question={t("renewGroupQuestion", { name })}
          consequence={t("renewConsequence", { code: group.code })}
          verb={t("renew")}
          onConfirm={() => mutate({ renew_code: true })}
        />
      </div>
      <ul className={layout.list}>
        {group.pupils.map((pupil) => (
          <li key={pupil.id}>
            <span className={layout.grow}>
              <PupilName pupil={pupil} />{" "}
              {pupil.rejoined && (
                <span className={layout.hint}>
                  {t("rejoined", { time: format.time(pupil.rejoined) })}
                </span>
              )}
            </span>
            <DialogButton
              variant="quiet"
              icon={Ellipsis}
              aria-label={t("edit", { name: pupil.nickname })}
              dialog={(close) => <PupilDialog pupil={pupil} group={group} onClose={close} />}
            />
          </li>
        ))}
        {group.pupils.length === 0 && (
          <li>
            <span className={classes(layout.hint, layout.grow)}>{t("nobody")}</span>
            {isSpare && (
              <ConfirmButton
                danger
                variant="quiet"
                icon={Trash2}
                aria-label={t("deleteGroup", { name })}
                question={t("deleteQuestion", { name })}
                consequence={t("deleteConsequence", { code: group.code })}
                verb={t("delete")}
                onConfirm={() => remove.mutate()}
              />
            )}
          </li>
        )}
      </ul>
    </Panel>
  );
}

export function PupilsSection() {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const add = useLessonAction(() =>
    unwrap(teacherApi.POST("/api/v1/lessons/{id}/groups/", { ...about(lesson.id), body: {} })),
  );
  return (
    <div className={layout.stack}>
      <Panel className={layout.columns}>
        <div>
          <Switch
            isSelected={lesson.joining_locked}
            onChange={(joining_locked) => change({ joining_locked })}
          >
            {t("lock")}
          </Switch>
          <p className={layout.hint}>{t("lockHint")}</p>
        </div>
        <GroupSize value={lesson.group_size} onChange={(group_size) => change({ group_size })} />
        <div className={classes(layout.row, layout.across)}>
          <Button icon={Plus} isPending={add.isPending} onPress={() => add.mutate()}>
            {t("addGroup")}
          </Button>
          <ConfirmButton
            icon={RefreshCw}
            question={t("renewQuestion")}
            consequence={t("renewConsequence", { code: lesson.code })}
            verb={t("renew")}
            onConfirm={() => change({ renew_code: true })}
          >
            {t("renew")}
          </ConfirmButton>
          <RosterButton />
          <TicketsButton />
        </div>
      </Panel>
      <div className={layout.columns}>
        {lesson.groups.map((group) => (
          <GroupPanel key={group.id} group={group} />
        ))}
      </div>
    </div>
  );
}
