import { useState } from "react";
import type { Gap } from "../api/types";
import { useNames } from "../cards/deck";
import { total } from "../tree/paths";
import { outcomeOf } from "./drafts";
import type { TryingProps } from "./props";
import { useTexts } from "./texts";
import type { Says } from "./useParted";

export interface Trial {
  outcome: Gap | undefined;
  /** The outcome, once the level of help allows its majorities and errors to be seen. */
  shown: Gap | undefined;
  says: Says;
  /** The pupil is asked for the outcome, in its place. */
  isQuizzed: boolean;
  /** At the first level of help: the same for all drafts that part these cards alike. */
  key: string;
  /** The pupil's own answer was right, as opposed to shown to them. */
  solved: boolean;
  uncover: (solved: boolean) => void;
  /** For screen readers. */
  speak: () => string;
}

/** What the draft does, and how much of that the pupil may see. */
export function useTrial(props: TryingProps): Trial {
  const { splits, draft, tried, helpLevel, checked, onChecked } = props;
  const t = useTexts();
  const names = useNames();
  const [uncovered, setUncovered] = useState<Record<string, boolean>>({});
  const outcome = outcomeOf(splits, draft) ?? (draft ? tried : undefined);
  const parting = [
    splits?.path,
    draft?.feature,
    draft?.values,
    outcome?.yes.counts,
    outcome?.no.counts,
  ];
  const key = helpLevel > 1 ? "" : JSON.stringify(parting);
  const shown = helpLevel > 1 || checked || key in uncovered ? outcome : undefined;

  function speak(): string {
    if (!draft) return "";
    const question = names.question(draft);
    if (!outcome) return question;
    const { yes, no } = outcome;
    const sizes = { question, yes: total(yes.counts), no: total(no.counts) };
    if (!shown) return t("spokenSizes", sizes);
    const labels = { yesLabel: names.label(yes.label), noLabel: names.label(no.label) };
    return t("spoken", { ...sizes, ...labels, yesWrong: yes.errors, noWrong: no.errors });
  }

  function uncover(solved: boolean) {
    setUncovered({ ...uncovered, [key]: solved });
    if (draft && outcome) onChecked?.(draft, outcome);
  }

  const isQuizzed = Boolean(draft && !shown && helpLevel < 2 && props.onDraft);
  const says = { yes: shown?.yes.label, no: shown?.no.label };
  return { outcome, shown, says, isQuizzed, key, solved: uncovered[key] === true, uncover, speak };
}
