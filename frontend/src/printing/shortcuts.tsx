/** Printouts that are also offered where a teacher thinks of them. */
import { teacherApi } from "../api/client";
import { useLesson } from "../teacher/lesson/context";
import { fileOf } from "./files";
import { type Printing, usePrinting } from "./paper";
import { SaveButton } from "./parts";
import { useTexts } from "./texts";

export function guideCall(template: string, printing: Printing) {
  return () => teacherApi.GET("/api/v1/templates/{id}/reports/guide/", fileOf(template, printing));
}

export function GuideButton({ template }: { template: string }) {
  const t = useTexts();
  const { printing } = usePrinting();
  return <SaveButton what={t("guide")} type={t("pdf")} call={guideCall(template, printing)} />;
}

export function TicketsButton() {
  const t = useTexts();
  const { id, language } = useLesson().lesson;
  const { printing } = usePrinting(language);
  return (
    <SaveButton
      what={t("tickets")}
      type={t("pdf")}
      call={() => teacherApi.GET("/api/v1/lessons/{id}/reports/tickets/", fileOf(id, printing))}
    >
      {t("tickets")}
    </SaveButton>
  );
}
