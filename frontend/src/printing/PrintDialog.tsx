import { Printer } from "lucide-react";
import { useState } from "react";
import { teacherApi } from "../api/client";
import { type Group, useLesson } from "../teacher/lesson/context";
import { useSampleName } from "../teacher/samples/names";
import { DialogButton } from "../teacher/shell/DialogButton";
import layout from "../teacher/shell/layout.module.css";
import { upTo } from "../teacher/shell/upTo";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { decimalIn, fileOf } from "./files";
import { type Printing, usePrinting } from "./paper";
import { PaperChoice, Row, SaveButton } from "./parts";
import { guideCall } from "./shortcuts";
import { TreeFiles } from "./TreeFiles";
import { useTexts } from "./texts";

function DeckFiles({ printing }: { printing: Printing }) {
  const t = useTexts();
  const sampleName = useSampleName();
  const { id, groups, samples, script, phase } = useLesson().lesson;
  const first = groups[0] as Group;
  const [labels, setLabels] = useState(phase !== "labelling");
  const [sample_id, setSample] = useState(first.sample_id);
  const dealtTo = groups.find((group) => group.sample_id === sample_id);
  const choices = !script.game && (
    <>
      {samples.length > 1 && (
        <Select
          label={t("sample")}
          hideLabel
          options={samples.map((sample) => ({ id: sample.id, label: sampleName(sample) }))}
          value={sample_id}
          onChange={setSample}
        />
      )}
      <Switch isSelected={labels} onChange={setLabels}>
        {t("withLabels")}
      </Switch>
    </>
  );
  return (
    <Row title={t("deck")} hint={t(script.game ? "picturesHint" : "deckHint")} choices={choices}>
      <SaveButton
        what={t("deck")}
        type={t("pdf")}
        call={() =>
          teacherApi.GET(
            "/api/v1/lessons/{id}/reports/deck/",
            fileOf(id, { ...printing, labels, sample_id }),
          )
        }
      />
      {!script.game && dealtTo && (
        <SaveButton
          what={t("trainingCards")}
          type={t("csv")}
          call={() =>
            teacherApi.GET("/api/v1/groups/{id}/reports/cards/", fileOf(dealtTo.id, printing))
          }
        />
      )}
    </Row>
  );
}

function GradeFiles({ printing }: { printing: Printing }) {
  const t = useTexts();
  const { id, round: current } = useLesson().lesson;
  const [round, setRound] = useState(current.number);
  const [per, setPer] = useState<"group" | "pupil">("group");
  const { language } = printing;
  const rounds = upTo(current.number).map(({ id }) => ({
    id,
    label: t("roundNumber", { number: id }),
  }));
  const choices = (
    <>
      <Select
        label={t("rowFor")}
        hideLabel
        options={[
          { id: "group", label: t("perGroup") },
          { id: "pupil", label: t("perPupil") },
        ]}
        value={per}
        onChange={setPer}
      />
      {rounds.length > 1 && (
        <Select label={t("round")} hideLabel options={rounds} value={round} onChange={setRound} />
      )}
    </>
  );
  return (
    <Row title={t("grades")} hint={t("gradesHint")} choices={choices}>
      {(["xlsx", "csv"] as const).map((type) => (
        <SaveButton
          key={type}
          what={t("grades")}
          type={t(type)}
          call={() =>
            teacherApi.GET(
              "/api/v1/lessons/{id}/reports/grades/",
              fileOf(id, { language, per, type, round, decimal: decimalIn(language) }),
            )
          }
        />
      ))}
    </Row>
  );
}

type Props = { group?: Group; onClose: () => void };

function PrintDialog({ group, onClose }: Props) {
  const t = useTexts();
  const { id, template, groups, script, language } = useLesson().lesson;
  const choice = usePrinting(language);
  const { printing } = choice;
  const row = (name: "tickets" | "class" | "lesson", type = t("pdf")) => (
    <Row title={t(name)} hint={t(`${name}Hint`)}>
      <SaveButton
        what={t(name)}
        type={type}
        call={() => teacherApi.GET(`/api/v1/lessons/{id}/reports/${name}/`, fileOf(id, printing))}
      />
    </Row>
  );
  const tree = <TreeFiles first={group ?? (groups[0] as Group)} printing={printing} />;
  const everything = (
    <>
      {row("tickets")}
      {script.game !== "guessing" && <DeckFiles printing={printing} />}
      {template && (
        <Row title={t("guide")} hint={t("guideHint")}>
          <SaveButton what={t("guide")} type={t("pdf")} call={guideCall(template, printing)} />
        </Row>
      )}
      {row("class")}
      {tree}
      <GradeFiles printing={printing} />
      {row("lesson", t("file"))}
    </>
  );
  return (
    <Dialog wide title={t("title")} onClose={onClose}>
      <PaperChoice {...choice} />
      <ul className={layout.list}>{group ? tree : everything}</ul>
    </Dialog>
  );
}

/** All of a lesson's printouts and exports, or with a group just its trees. */
export function PrintButton({ group }: { group?: Group }) {
  const t = useTexts();
  return (
    <DialogButton icon={Printer} dialog={(close) => <PrintDialog group={group} onClose={close} />}>
      {t("title")}
    </DialogButton>
  );
}
