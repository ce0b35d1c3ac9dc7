import { teacherApi } from "../api/client";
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
