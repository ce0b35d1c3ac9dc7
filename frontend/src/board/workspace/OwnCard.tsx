import { useState } from "react";
import { unwrap } from "../../api/client";
import type { Value } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { useFormat } from "../../i18n/format";
import { useRefusal } from "../../i18n/refusals";
import { isSplit, nodesOf, stepsTo, total } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Surface";
import { usePupil } from "../pupil";
import styles from "./dialogs.module.css";
import { useTexts } from "./texts";
import { ValueField } from "./ValueField";

/** A card of the pupil's own invention, walked down the tree as they type. */
export function OwnCard({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const refusal = useRefusal();
  const { api, group, board, cards } = usePupil();
  const [typed, setTyped] = useState<Record<string, Value>>({});

  const inTree = new Set(nodesOf(board.tree).map(({ node }) => isSplit(node) && node.feature));
  const asked = cards.features.filter(({ name }) => inTree.has(name));
  const values = Object.fromEntries(asked.map(({ name }) => [name, typed[name] ?? null]));
  const { data: verdict, error } = useFetched(
    JSON.stringify([values, board.revision, board.lesson_revision]),
    async () => {
      const call = api.POST("/api/v1/groups/{id}/classify/", {
        params: group,
        body: { cards: [values] },
      });
      return (await unwrap(call)).results[0];
    },
  );

  // The card walks only as far as it has answers.
  const steps = verdict ? stepsTo(board.tree, verdict.path) : [];
  const stop = steps.findIndex(({ question }) => values[question.feature] === null);
  const lacking = steps[stop]?.question.feature;
  const set = (name: string, value: Value) => setTyped({ ...typed, [name]: value });

  if (!asked.length) {
    return (
      <Dialog title={t("ownCardTitle")} onClose={onClose}>
        <p>{t("noQuestionYet")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog wide title={t("ownCardTitle")} onClose={onClose}>
      <div className={styles.besideTree}>
        <div className={styles.blankCard}>
          {asked.map((feature) => (
            <ValueField
              key={feature.name}
              feature={feature}
              value={values[feature.name] ?? null}
              onChange={(value) => set(feature.name, value)}
            />
          ))}
        </div>
        <div className={styles.tree}>
          <TreeView tree={board.tree} lit={verdict?.path.slice(0, lacking ? stop : undefined)} />
        </div>
      </div>
      <Notice tone={error ? "bad" : "brand"} className={styles.verdict}>
        {Boolean(error) && refusal(error)}
        {lacking && t("needsValue", { feature: names.feature(lacking) })}
        {verdict && !lacking && (
          <>
            {t("treeSays")} <LabelTag label={verdict.label} /> ·{" "}
            {t("sure", { percent: format.percent(verdict.confidence) })} (
            {t("outOf", { part: verdict.counts[verdict.label] ?? 0, whole: total(verdict.counts) })}
            )
          </>
        )}
      </Notice>
    </Dialog>
  );
}
