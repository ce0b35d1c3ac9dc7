import { ArchiveRestore, Plus, Settings } from "lucide-react";
import { Link } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { Button, buttonClass } from "../../ui/Button";
import { classes as classNames } from "../../ui/classes";
import { Empty } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { LessonLink } from "../home/LessonLink";
import { DialogButton } from "../shell/DialogButton";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { useClasses, useLessons } from "../shell/lists";
import { NameDialog } from "../shell/NameDialog";
import { useTeacher } from "../shell/session";
import { ClassDialog, useClassChange } from "./ClassDialog";
import { useTexts } from "./texts";

type Class = Schemas["ClassInfo"];
type Lesson = Schemas["LessonSummary"];

function ClassPanel({ schoolClass, lessons }: { schoolClass: Class; lessons: Lesson[] }) {
  const t = useTexts();
  const format = useFormat();
  const me = useTeacher();
  const { mutate } = useClassChange(schoolClass.id);
  const others = schoolClass.teachers.filter(({ id }) => id !== me.id).map(({ name }) => name);
  const links = (archived: boolean) =>
    lessons
      .filter((lesson) => lesson.archived === archived)
      .map((lesson) => <LessonLink key={lesson.id} lesson={lesson} />);
  const archived = links(true);
  return (
    <Panel className={layout.tight} aria-label={schoolClass.name}>
      <div className={layout.row}>
        <div className={layout.grow}>
          <h2>{schoolClass.name}</h2>
          {others.length > 0 && (
            <p className={layout.hint}>{t("with", { names: format.list(others) })}</p>
          )}
        </div>
        {schoolClass.archived && (
          <Button icon={ArchiveRestore} onPress={() => mutate({ archived: false })}>
            {t("unarchive")}
          </Button>
        )}
        <DialogButton
          variant="quiet"
          icon={Settings}
          dialog={(close) => <ClassDialog schoolClass={schoolClass} onClose={close} />}
        >
          {t("settings")}
        </DialogButton>
      </div>
      {links(false)}
      {lessons.length === 0 && (
        <p className={layout.hint}>
          {t("noLessons")} {!schoolClass.archived && <Link href="/">{t("startOne")}</Link>}
        </p>
      )}
      {archived.length > 0 && (
        <details className={layout.fold}>
          <summary>{t("archivedLessons", { lessons: archived.length })}</summary>
          <div className={layout.tight}>{archived}</div>
        </details>
      )}
    </Panel>
  );
}

function ClassList({ classes, lessons }: { classes: Class[]; lessons: Lesson[] }) {
  const t = useTexts();
  const panels = (archived: boolean) =>
    classes
      .filter((one) => one.archived === archived)
      .map((one) => {
        const own = lessons.filter(({ class_id }) => class_id === one.id);
        return <ClassPanel key={one.id} schoolClass={one} lessons={own} />;
      });
  const archived = panels(true);
  return (
    <div className={layout.stack}>
      {panels(false)}
      {classes.length === 0 && (
        <Empty title={t("none")}>
          <Link href="/" className={buttonClass({ variant: "primary" })}>
            {t("startOne")}
          </Link>
        </Empty>
      )}
      {archived.length > 0 && (
        <details className={layout.fold}>
          <summary>{t("archivedClasses", { classes: archived.length })}</summary>
          <div className={layout.stack}>{archived}</div>
        </details>
      )}
    </div>
  );
}

export function ClassesPage() {
  const t = useTexts();
  const classes = useClasses();
  const lessons = useLessons();
  return (
    <div className={classNames(layout.page, layout.narrow)}>
      <div className={layout.spread}>
        <h1>{t("classes")}</h1>
        <DialogButton
          icon={Plus}
          dialog={(close) => (
            <NameDialog
              title={t("newClass")}
              save={(name) => unwrap(teacherApi.POST("/api/v1/classes/", { body: { name } }))}
              outdates={[["classes"]]}
              onClose={close}
            />
          )}
        >
          {t("newClass")}
        </DialogButton>
      </div>
      <Loaded query={classes}>
        {(all) => (
          <Loaded query={lessons}>{(read) => <ClassList classes={all} lessons={read} />}</Loaded>
        )}
      </Loaded>
    </div>
  );
}
