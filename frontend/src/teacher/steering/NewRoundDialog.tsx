import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { NumberField } from "../../ui/Field";
import { useLesson } from "../lesson/context";
import { useLessonAction } from "../lesson/queries";
import { FormDialog } from "../shell/Form";
import { about } from "../shell/lists";
import { useTexts } from "./texts";

export function NewRoundDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { lesson } = useLesson();
  const [count, setCount] = useState<number | null>(lesson.round.test_cards || null);
  const isWhole = count !== null && Number.isSafeInteger(count) && count >= 1;
  const deal = useLessonAction(
    () => {
      const request = { ...about(lesson.id), body: { test_cards: count } };
      return unwrap(teacherApi.POST("/api/v1/lessons/{id}/rounds/", request));
    },
    { onSuccess: onClose, inForm: true },
  );
  return (
    <FormDialog
      title={t("newRound")}
      verb={t("deal")}
      action={deal}
      isReady={isWhole}
      onClose={onClose}
    >
      <p>{t("newRoundText")}</p>
      <NumberField
        label={t("testCards")}
        description={t("testCardsHint")}
        inputMode="numeric"
        value={count}
        onChange={setCount}
        error={count === null || isWhole ? null : t("wholeNumber")}
      />
    </FormDialog>
  );
}
