import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { useTexts } from "./texts";

/** A dealt lesson's first sample has no title of its own. */
export function useSampleName(): (sample: Schemas["SampleInfo"]) => string {
  const t = useTexts();
  const format = useFormat();
  return (sample) => format.text(sample.title) || t("allCards");
}
