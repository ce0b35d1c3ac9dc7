import { useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { NumberField } from "../../ui/Field";
import { useLesson } from "../lesson/context";
import { useLessonAction } from "../lesson/queries";
import { DialogButton } from "../shell/DialogButton";
import { FormDialog } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { about } from "../shell/lists";
import { nextRoundsStep } from "./steps";
import { useTexts } from "./texts";

/** A new round needs cards that no pupil has seen, and a dataset may have none left. */
export function NewRoundButton() {
  const t = useTexts();
  const format = useFormat();
  const { lesson } = useLesson();
  const { id, round } = lesson;
  const ahead = nextRoundsStep(lesson);
  const { data } = useQuery({
    queryKey: ["spare cards", id, round.number, round.turned],
    queryFn: () => unwrap(teacherApi.GET("/api/v1/lessons/{id}/spare-cards/", about(id))),
  });
  if (!data) return null;
  if (!data.count) return <p className={layout.hint}>{t("noNewRound")}</p>;
  return (
    <DialogButton
      variant={ahead ? "primary" : "secondary"}
      icon={RefreshCw}
      dialog={(close) => <NewRoundDialog spare={data.count} onClose={close} />}
    >
      {ahead ? t("roundWith", { title: format.text(ahead.title) }) : t("newRound")}
    </DialogButton>
  );
}

function NewRoundDialog({ spare, onClose }: { spare: number; onClose: () => void }) {
  const t = useTexts();
  const { lesson } = useLesson();
  const [count, setCount] = useState<number | null>(
    Math.min(lesson.round.test_cards, spare) || null,
  );
  const isWhole = count !== null && Number.isSafeInteger(count) && count >= 1 && count <= spare;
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
      <p>{t(nextRoundsStep(lesson) ? "sharingRoundText" : "newRoundText")}</p>
      <NumberField
        label={t("testCards")}
        description={t("testCardsHint", { count: spare })}
        inputMode="numeric"
        value={count}
        onChange={setCount}
        error={count === null || isWhole ? null : t("wholeNumber", { most: spare })}
      />
    </FormDialog>
  );
}
