import { useState } from "react";
import { useNames } from "../../cards/deck";
import { useLesson } from "../lesson/context";
import { changeLesson } from "../lesson/queries";
import { FormDialog } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { useAction } from "../shell/queries";
import { RuleFields, type Rules } from "./RuleFields";
import { useTexts } from "./texts";

/** Only what was touched is sent, so a co-teacher's change in the meantime stands. */
export function RulesDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { lesson } = useLesson();
  const { rules, language, group_size, round, script } = lesson;
  const [changed, setChanged] = useState<Partial<Rules>>({});
  const save = useAction(() => changeLesson(lesson.id, changed), {
    onSuccess: onClose,
    inForm: true,
  });
  return (
    <FormDialog title={t("rules")} verb={t("save")} action={save} onClose={onClose}>
      {!script.game && <p className={layout.hint}>{t(round.revealed ? "bound" : "hides")}</p>}
      <RuleFields
        rules={{ ...rules, language, group_size, ...changed }}
        onChange={(more) => setChanged({ ...changed, ...more })}
        features={useNames().features}
        isBound={round.revealed}
        isGame={script.game !== null}
      />
    </FormDialog>
  );
}
