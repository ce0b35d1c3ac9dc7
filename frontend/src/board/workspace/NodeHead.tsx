import { MergeIcon, Scissors, Tag } from "lucide-react";
import { memo, useState } from "react";
import type { Leaf, Split, Tree } from "../../api/types";
import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { useFormat } from "../../i18n/format";
import { isSplit, nodeAt, questionsIn, stepsTo, total } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { usePupil } from "../pupil";
import styles from "./NodeHead.module.css";
import { useTexts } from "./texts";

type Props = {
  path: string;
  node: Tree;
  /** A tap on the plane selects a leaf, never its question, so a box merges with its neighbour. */
  isBox: boolean;
};

/** Which cards are on the desk, and what can be done to their node besides asking. */
export const NodeHead = memo(function NodeHead({ path, node, isBox }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const { board, view } = usePupil();
  const count = total(node.counts);
  const way = stepsTo(board.tree, path).map((step) => names.condition(step.question, step.answer));
  const sample = view.samples.length > 1 && format.text(view.group.sample.title);
  const about = path ? format.list(way) : sample;
  const mergePath = isSplit(node) || !isBox ? path : path.slice(0, -1);
  const acted = nodeAt(board.tree, mergePath) ?? node;
  return (
    <>
      <div className={styles.where} aria-live="polite">
        <h2>{path ? names.cards(count) : t("allCards", { count })}</h2>
        {about && <p>{about}</p>}
      </div>
      {isSplit(acted) ? (
        <Merge key={path} path={mergePath} node={acted} />
      ) : (
        <SetLabel key={path} path={path} node={acted} />
      )}
    </>
  );
});

export function Merge({ path, node }: { path: string; node: Split }) {
  const t = useTexts();
  const { sync, view } = usePupil();
  const [isAsking, setIsAsking] = useState(false);
  const count = questionsIn(node);
  const hasBoxes = view.lesson.script.generator !== null;
  const merge = () => sync.command({ type: "merge", path });
  return (
    <>
      <Button
        icon={hasBoxes ? MergeIcon : Scissors}
        onPress={() => (count > 1 ? setIsAsking(true) : merge())}
      >
        {t(hasBoxes ? "mergeBoxes" : "merge")}
      </Button>
      {isAsking && (
        <Confirm
          danger
          title={t("mergeTitle", { count })}
          action={t("mergeAction", { count })}
          onConfirm={merge}
          onClose={() => setIsAsking(false)}
        >
          <div className={styles.doomed}>
            <TreeView tree={node} size="thumbnail" />
          </div>
          <p>{t("mergeHint")}</p>
        </Confirm>
      )}
    </>
  );
}

function SetLabel({ path, node }: { path: string; node: Leaf }) {
  const t = useTexts();
  const { sync, cards } = usePupil();
  const [isOpen, setIsOpen] = useState(false);
  const choice = node.chosen ? node.label : null;

  function choose(label: string | null) {
    if (label !== choice) sync.command({ type: "label", path, label });
    setIsOpen(false);
  }

  return (
    <>
      <Button icon={Tag} onPress={() => setIsOpen(true)}>
        {t("setLabel")}
      </Button>
      <Dialog title={t("labelTitle")} isOpen={isOpen} onClose={() => setIsOpen(false)}>
        <div className={styles.labels}>
          {[null, ...cards.labels.map(({ value }) => value)].map((label, at) => (
            <Button key={at} aria-pressed={label === choice} onPress={() => choose(label)}>
              {label === null ? t("majority") : <LabelTag label={label} />}
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}
