import { Layers, Plus, Shuffle } from "lucide-react";
import { useGroupName } from "../../i18n/groups";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { type Group, useLesson } from "../lesson/context";
import { changeGroup, useLessonAction } from "../lesson/queries";
import { DialogButton } from "../shell/DialogButton";
import layout from "../shell/layout.module.css";
import { DrawDialog } from "./DrawDialog";
import { useSampleName } from "./names";
import { useTexts } from "./texts";

function SamplesDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const groupName = useGroupName();
  const sampleName = useSampleName();
  const { lesson, change } = useLesson();
  const { groups, samples, round } = lesson;
  const give = useLessonAction(([{ id }, sample_id]: [Group, string]) =>
    changeGroup(id, { sample_id }),
  );
  const options = samples.map((sample) => ({
    id: sample.id,
    label: t("sized", { title: sampleName(sample), size: sample.size }),
  }));
  const hasChoice = samples.length > 1;
  const state = { isDisabled: round.revealed, isPending: give.isPending };

  const actions = (
    <>
      <DialogButton
        variant={hasChoice ? "secondary" : "primary"}
        icon={Plus}
        dialog={(close) => <DrawDialog onClose={close} />}
      >
        {t("draw")}
      </DialogButton>
      {hasChoice && (
        <>
          <Button {...state} onPress={() => change({ share_out: 1 })}>
            {t("allTheSame")}
          </Button>
          <Button
            {...state}
            variant="primary"
            icon={Shuffle}
            onPress={() => change({ share_out: samples.length })}
          >
            {t("shareOut")}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Dialog title={t("title")} wide={hasChoice} onClose={onClose} actions={actions}>
      <p>{t(round.revealed ? "revealed" : "text")}</p>
      {hasChoice && (
        <div className={layout.columns}>
          {groups.map((group) => (
            <Select
              key={group.id}
              label={groupName(group)}
              options={options}
              value={group.sample_id}
              isDisabled={round.revealed}
              onChange={(id) => give.mutate([group, id])}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}

export function SamplesButton() {
  const hasChoice = useLesson().lesson.samples.length > 1;
  return (
    <DialogButton
      variant={hasChoice ? "secondary" : "quiet"}
      icon={Layers}
      dialog={(close) => <SamplesDialog onClose={close} />}
    >
      {useTexts()("samples")}
    </DialogButton>
  );
}
