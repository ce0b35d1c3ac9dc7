import type { Criterion } from "../../api/types";
import { useNames } from "../../cards/deck";
import { isSplit, nodeAt, total } from "../../tree/paths";
import { useTexts } from "./texts";
import type { Replay } from "./useReplay";

type Props = { replay: Replay; index: number; criterion: Criterion };

/** What the computer is doing at this step, in words. */
export function Caption({ replay, index, criterion }: Props) {
  const t = useTexts();
  const names = useNames();
  const step = replay.steps[index];
  const node = step && nodeAt(replay.greedy.tree, step.visit.path);
  if (!step || !node) return null;
  const { kind, visit, feature = "" } = step;

  if (kind === "done") return t("done");
  if (kind === "look") {
    return t(visit.path ? "lookAgain" : "look", { cards: names.cards(total(node.counts)) });
  }
  if (kind === "sort" || kind === "slide") {
    const hasPiles = kind === "slide" && names.featureNamed.get(feature)?.kind === "category";
    return t(hasPiles ? "deal" : kind, { feature: names.feature(feature) });
  }
  if (kind === "best") {
    if (!replay.best) return t("searching");
    const count = replay.best.train_correct - replay.greedy.train_correct;
    if (count <= 0) return t(count ? "greedyDeeper" : "greedyHolds");
    const isOverfit = (replay.best.test_correct ?? 0) < (replay.greedy.test_correct ?? 0);
    return `${t("greedyLoses", { count })} ${isOverfit ? t("overfit") : ""}`;
  }
  if (!isSplit(node)) {
    const why = visit.stopped === "min_gain" ? "no_gain" : visit.stopped;
    return t(why ?? "pure", { label: names.label(node.label) });
  }
  const question = names.question(node);
  const pick = t(criterion === "errors" ? "pick_errors" : "pick_gain", { question });
  return visit.tied ? `${pick} ${t("tied")}` : pick;
}
