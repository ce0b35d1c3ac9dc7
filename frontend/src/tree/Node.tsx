import { Pin } from "lucide-react";
import type { CSSProperties } from "react";
import type { Tree } from "../api/types";
import { LabelBar, LabelCounts, LabelMark } from "../cards/Label";
import { classes } from "../ui/classes";
import { answerOf, isSplit, total } from "./paths";
import { countsShown, type Drawing, FULL, isBare, isStacked } from "./shapes";
import styles from "./TreeView.module.css";
import { useTexts } from "./texts";

type Props = {
  path: string;
  node: Tree;
  drawing: Drawing;
  className: string;
  isSelected: boolean;
  onSelect?: (path: string) => void;
};

/** A question or a leaf, filling the place that the layout gave it. */
export function Node({ path, node, drawing, className, isSelected, onSelect }: Props) {
  const t = useTexts();
  const { names, shape, namesLeaves, conceal, faces } = drawing;
  const face = faces?.draw(node, path, shape);
  const leaf = isSplit(node) ? null : node;
  const label = leaf && (leaf.chosen || !conceal) ? leaf.label : null;
  // While labels are concealed, any that shows was chosen, and needs no pin to say so.
  const tie = t(total(node.counts) ? "tie" : "empty");
  const remark = conceal ? null : leaf?.chosen ? t("chosen") : leaf?.tie ? tie : null;
  const size = names.cards(total(node.counts));

  const counts = conceal ? size : names.counts(node.counts);

  const way = [...path].map((step) => names.answer(answerOf(step))).join(", ") || t("start");
  const title = isSplit(node)
    ? names.question(node)
    : label === null
      ? t("undecided")
      : names.label(label);
  const where = leaf ? `${way}. ${t("leaf")}:` : `${way}.`;

  const { colour, soft } = names.mark(label);
  const shared = {
    "data-path": path,
    className: classes(
      styles.node,
      leaf ? styles.leaf : styles.question,
      leaf && !namesLeaves && styles.unnamed,
      !face && isStacked(node, drawing) && styles.stacked,
      isSelected && styles.selected,
      face?.className,
      className,
    ),
    style: { "--colour": colour, "--soft": soft } as CSSProperties,
  };
  const content = face?.content ?? (
    <>
      <span className={styles.title}>
        {isSplit(node) && <span>{title}</span>}
        {leaf && (label === null ? <span aria-hidden>?</span> : <LabelMark label={label} />)}
        {leaf && (
          <span className={label !== null && namesLeaves ? undefined : "unseen"}>{title}</span>
        )}
      </span>
      {!isBare(shape) &&
        (conceal ? (
          size
        ) : (
          <LabelCounts counts={node.counts} most={countsShown(node.counts, shape)} />
        ))}
      {shape === FULL && !conceal && <LabelBar counts={node.counts} className={styles.bar} />}
      {!isBare(shape) && remark && (
        <span className={styles.remark}>
          {leaf?.chosen && <Pin aria-hidden />}
          <span className={leaf?.chosen ? "unseen" : undefined}>{remark}</span>
        </span>
      )}
    </>
  );
  return onSelect ? (
    <button type="button" {...shared} aria-pressed={isSelected} onClick={() => onSelect(path)}>
      <span className="unseen">{where}</span>
      {content}
    </button>
  ) : (
    <div
      role="img"
      {...shared}
      aria-label={[where, ...(face ? [face.words] : [title, counts, remark])].join(" ")}
    >
      {content}
    </div>
  );
}
