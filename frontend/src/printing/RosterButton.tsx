import { ListPlus } from "lucide-react";
import { teacherApi, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useGroupName } from "../i18n/groups";
import { useLesson } from "../teacher/lesson/context";
import { lessonKey } from "../teacher/lesson/queries";
import { DialogButton } from "../teacher/shell/DialogButton";
import { FormDialog } from "../teacher/shell/Form";
import layout from "../teacher/shell/layout.module.css";
import { useAction } from "../teacher/shell/queries";
import { Notice } from "../ui/Surface";
import { FileChoice } from "./FileChoice";
import { withFile } from "./files";
import styles from "./Printing.module.css";
import { useTexts } from "./texts";

function Example() {
  const t = useTexts();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{t("group")}</th>
          <th>Name</th>
        </tr>
      </thead>
      <tbody>
        {["Ana", "Ben", "Cem"].map((name, at) => (
          <tr key={name}>
            <td>{t(at < 2 ? "foxes" : "owls")}</td>
            <td>{name}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Preview({ groups, added, skipped }: Schemas["Seating"]) {
  const t = useTexts();
  const groupName = useGroupName();
  return (
    <>
      <Notice>{t("rosterAdds", { count: added })}</Notice>
      {skipped.length > 0 && (
        <Notice tone="warn">{t("skipped", { rows: skipped.join(" · ") })}</Notice>
      )}
      <table className={styles.table}>
        <tbody>
          {groups.map((group) => (
            <tr key={group.number}>
              <th scope="row">{groupName(group)}</th>
              <td>{group.nicknames.join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function RosterDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { id } = useLesson().lesson;
  const send = (file: File, preview: boolean) =>
    unwrap(teacherApi.POST("/api/v1/lessons/{id}/import/roster/", withFile(id, file, { preview })));
  const read = useAction((file: File) => send(file, true), { inForm: true });
  const seat = useAction(() => send(read.variables as File, false), {
    outdates: [lessonKey(id)],
    onSuccess: onClose,
    inForm: true,
  });
  return (
    <FormDialog
      title={t("roster")}
      verb={t("rosterVerb")}
      action={{ ...seat, error: read.error ?? seat.error }}
      isReady={read.isSuccess}
      onClose={onClose}
    >
      <FileChoice
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        file={read.variables ?? null}
        onFile={(file) => {
          seat.reset();
          read.mutate(file);
        }}
      />
      {read.data ? (
        <Preview {...read.data} />
      ) : (
        <>
          <p>{t("rosterText")}</p>
          <Example />
        </>
      )}
      <p className={layout.hint}>{t("rosterPrivacy")}</p>
    </FormDialog>
  );
}

export function RosterButton() {
  const t = useTexts();
  return (
    <DialogButton icon={ListPlus} dialog={(close) => <RosterDialog onClose={close} />}>
      {t("roster")}
    </DialogButton>
  );
}
