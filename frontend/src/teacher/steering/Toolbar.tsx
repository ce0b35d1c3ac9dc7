import { Ellipsis, Megaphone, Pause, Play, Projector, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { useLesson } from "../lesson/context";
import { LessonMenu } from "../lesson/LessonMenu";
import { changeLesson } from "../lesson/queries";
import { RulesDialog } from "../rules/RulesDialog";
import { DialogButton } from "../shell/DialogButton";
import { FormDialog } from "../shell/Form";
import { useAction } from "../shell/queries";
import { CountdownButton } from "./Countdown";
import { ProjectorDialog } from "./ProjectorDialog";
import styles from "./Steering.module.css";
import { useTexts } from "./texts";

function MessageDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { lesson } = useLesson();
  const [message, setMessage] = useState(lesson.message);
  const send = useAction(() => changeLesson(lesson.id, { message }), {
    onSuccess: onClose,
    inForm: true,
  });
  return (
    <FormDialog title={t("messageTitle")} verb={t("send")} action={send} onClose={onClose}>
      <TextField
        label={t("messageLabel")}
        value={message}
        onChange={setMessage}
        rows={3}
        maxLength={500}
        autoFocus
      />
    </FormDialog>
  );
}

/** What a teacher reaches for in any phase. On a phone it lies under the thumb. */
export function Toolbar() {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const isOpen = lesson.phase !== "closed";
  return (
    <section className={styles.toolbar} aria-label={t("tools")}>
      {(isOpen || lesson.paused) && (
        <Button
          variant={lesson.paused ? "primary" : "secondary"}
          icon={lesson.paused ? Play : Pause}
          onPress={() => change({ paused: !lesson.paused })}
        >
          {t(lesson.paused ? "resume" : "pause")}
        </Button>
      )}
      {isOpen && <CountdownButton />}
      <DialogButton icon={Megaphone} dialog={(close) => <MessageDialog onClose={close} />}>
        {t("message")}
      </DialogButton>
      <DialogButton icon={Projector} dialog={(close) => <ProjectorDialog onClose={close} />}>
        {t("projector")}
      </DialogButton>
      <DialogButton icon={SlidersHorizontal} dialog={(close) => <RulesDialog onClose={close} />}>
        {t("rules")}
      </DialogButton>
      <DialogButton icon={Ellipsis} dialog={(close) => <LessonMenu onClose={close} />}>
        {t("more")}
      </DialogButton>
    </section>
  );
}
