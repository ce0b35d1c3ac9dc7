import type { Revision } from "../api/types";
import { useFormat } from "../i18n/format";
import { asQuestion } from "./table";
import { useTexts } from "./texts";

const DEEDS = ["answer", "idea", "reword", "drop", "adopt", "teach"] as const;

/** What its author did in a revision, if that is something only a game can do. */
export function useDeed(): (revision: Revision) => string | undefined {
  const t = useTexts();
  const format = useFormat();
  return ({ type, table, card, question }) => {
    const deed = DEEDS.find((one) => one === type);
    const name = format.text(table?.things.find(({ id }) => id === card)?.title) || "…";
    const text = table?.questions.find(({ id }) => id === question)?.text ?? "…";
    return deed && t(`did_${deed}`, { name, question: asQuestion(text) });
  };
}
