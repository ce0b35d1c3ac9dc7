import { Dices } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../api/client";
import { DialogButton } from "../teacher/shell/DialogButton";
import { FormDialog } from "../teacher/shell/Form";
import { useAction } from "../teacher/shell/queries";
import { AmountControls, type Amounts, USUAL_AMOUNTS } from "./controls";
import styles from "./Playground.module.css";
import { useTexts } from "./texts";

/** The teacher's data controls. In a lesson on generated points, this is the new round. */
export function NewData({ lessonId }: { lessonId: string }) {
  const t = useTexts();
  const [amounts, setAmounts] = useState(USUAL_AMOUNTS);
  const dialog = (onClose: () => void) => <Deal {...{ lessonId, amounts, setAmounts, onClose }} />;
  return (
    <DialogButton icon={Dices} dialog={dialog}>
      {t("newData")}
    </DialogButton>
  );
}

type DealProps = {
  lessonId: string;
  amounts: Amounts;
  setAmounts: (amounts: Amounts) => void;
  onClose: () => void;
};

function Deal({ lessonId: id, amounts, setAmounts, onClose }: DealProps) {
  const t = useTexts();
  const request = { params: { path: { id } }, body: amounts };
  const action = useAction(() => unwrap(teacherApi.POST("/api/v1/lessons/{id}/data/", request)), {
    outdates: [["lesson", id]],
    onSuccess: onClose,
    inForm: true,
  });
  return (
    <FormDialog title={t("newData")} verb={t("dealData")} action={action} onClose={onClose}>
      <p>{t("newDataHint")}</p>
      <div className={styles.steering}>
        <AmountControls value={amounts} onChange={(part) => setAmounts({ ...amounts, ...part })} />
      </div>
    </FormDialog>
  );
}
