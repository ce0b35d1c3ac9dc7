import { Pin } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useMemo } from "react";
import type { Tree } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelBar, LabelCounts, LabelMark, shownCounts } from "../cards/Label";
import { classes } from "../ui/classes";
import { useSize } from "../ui/useSize";
import { type Box, layOut } from "./layout";
import { measureTitle } from "./measure";
import { answerOf, isSplit, total } from "./paths";
import styles from "./TreeView.module.css";
import { useTexts } from "./texts";

const SIZES = {
  // Below 0.75 a node would be too small to read or tap, so a larger tree scrolls.
  normal: { least: 0.75, most: 1.15, spacing: { across: 12, down: 50, margin: 20 } },
  projector: { least: 0, most: 2.6, spacing: { across: 14, down: 50, margin: 20 } },
  thumbnail: { least: 0, most: 0.85, spacing: { across: 8, down: 18, margin: 4 } },
};
const COUNTS_SHOWN = 3;

export type TreeViewProps = {
  tree: Tree;
  /** `normal` stays readable and scrolls; the others always fit. A thumbnail has no counts. */
  size?: keyof typeof SIZES;
  /** Its name for screen readers. */
  label?: string;
  selected?: string | null;
  /** Makes the nodes buttons. */
  onSelect?: (path: string) => void;
  /** Lights the way from the root to this node. */
  lit?: string | null;
  /** Nodes to ring, such as where two trees differ. */
  marked?: readonly string[];
  /** Pinned to a node's top corner. */
  badge?: (path: string, node: Tree) => ReactNode;
  /** Shows only how many cards a node has, and a leaf's label only once it is chosen. */
  conceal?: boolean;
  className?: string;
};

/** The one drawing of a tree. It fills its parent, which must have a height. */
export function TreeView(props: TreeViewProps) {
  const { tree, size = "normal", selected, onSelect, lit, marked, badge, conceal } = props;
  const t = useTexts();
  const names = useNames();
  const frame = useSize();
  const isThumbnail = size === "thumbnail";
  const { least, most, spacing } = SIZES[size];

  const layout = useMemo(() => {
    function sizeOf(node: Tree) {
      if (isThumbnail && !isSplit(node)) return { width: 38, height: 38 };
      const title = isSplit(node)
        ? measureTitle(names.question(node), 130)
        : measureTitle(conceal && !node.chosen ? "?" : names.label(node.label), 84);
      const width = title.width + (isSplit(node) ? 24 : 42);
      if (isThumbnail) return { width, height: title.height + 14 };
      const { shown, rest } = shownCounts(node.counts, COUNTS_SHOWN);
      const digits = shown.reduce((sum, [, count]) => sum + `${count}`.length, 0);
      const counts = 16 + 26 * shown.length + 10 * digits + (rest && 22 + 10 * `${rest}`.length);
      return { width: Math.max(width, conceal ? 108 : counts, 84), height: title.height + 48 };
    }
    return layOut(tree, sizeOf, spacing);
  }, [tree, names, conceal, isThumbnail, spacing]);

  const fit = Math.min(frame.width / layout.width, frame.height / layout.height);
  const scale = Math.max(least, Math.min(most, fit));
  const byPath = new Map(layout.boxes.map((box) => [box.path, box]));
  const isLit = (path: string) => lit?.startsWith(path) ?? false;

  // Only the pupil's own move scrolls the drawing, never a teammate's edit.
  const focus = lit ?? selected ?? "";
  useEffect(() => {
    const view = frame.element;
    const node = view?.querySelector(`[data-path="${focus}"]`)?.getBoundingClientRect();
    if (!view || !node) return;
    const seen = view.getBoundingClientRect();
    view.scrollBy(
      node.x + node.width / 2 - (seen.x + seen.width / 2),
      node.y + node.height / 2 - (seen.y + seen.height / 2),
    );
  }, [focus, frame.element, frame.width, frame.height]);

  function describe({ path, node }: Box): string {
    const way = [...path].map((step) => names.answer(answerOf(step))).join(", ") || t("start");
    const counts = conceal ? names.cards(total(node.counts)) : names.counts(node.counts);
    if (isSplit(node)) return `${way}. ${names.question(node)} ${counts}`;
    const label = conceal && !node.chosen ? t("undecided") : names.label(node.label);
    const remark = node.chosen ? ` (${t("chosen")})` : node.tie && !conceal ? ` (${t("tie")})` : "";
    return `${way}. ${t("leaf", { label })}${remark}. ${counts}`;
  }

  function drawNode(box: Box) {
    const { path, node, x, y, width, height } = box;
    const label = isSplit(node) || (conceal && !node.chosen) ? null : node.label;
    const { colour, soft } = names.mark(label);
    const shared = {
      "data-path": path,
      "aria-label": describe(box),
      className: classes(
        styles.node,
        isSplit(node) ? styles.question : styles.leaf,
        path === selected && styles.selected,
        isLit(path) && styles.lit,
        marked?.includes(path) && styles.marked,
      ),
      style: { "--colour": colour, "--soft": soft } as CSSProperties,
    };
    const content = (
      <>
        <span className={styles.title}>
          {label !== null && <LabelMark label={label} />}
          {isSplit(node) ? (
            <span>{names.question(node)}</span>
          ) : label === null ? (
            "?"
          ) : (
            !isThumbnail && <span>{names.label(label)}</span>
          )}
        </span>
        {!isThumbnail && conceal && <span>{names.cards(total(node.counts))}</span>}
        {!isThumbnail && !conceal && (
          <>
            <LabelCounts counts={node.counts} most={COUNTS_SHOWN} />
            <LabelBar counts={node.counts} className={styles.bar} />
          </>
        )}
        {!isThumbnail && !conceal && !isSplit(node) && (node.tie || node.chosen) && (
          <span className={styles.remark}>{node.chosen ? <Pin aria-hidden /> : t("tie")}</span>
        )}
      </>
    );
    const pinned = badge?.(path, node);
    return (
      <div
        key={path}
        className={styles.place}
        style={{ left: x - width / 2, top: y, width, height }}
      >
        {onSelect ? (
          <button
            type="button"
            {...shared}
            aria-pressed={path === selected}
            onClick={() => onSelect(path)}
          >
            {content}
          </button>
        ) : (
          <div role="img" {...shared}>
            {content}
          </div>
        )}
        {pinned && <span className={styles.badge}>{pinned}</span>}
      </div>
    );
  }

  const branches = layout.boxes.slice(1).map((box) => {
    const parent = byPath.get(box.path.slice(0, -1)) as Box;
    const from = {
      x: parent.x + Math.sign(box.x - parent.x) * 14,
      y: parent.y + parent.height - 2,
    };
    const middle = box.y - spacing.down / 2;
    const curve = `M${from.x} ${from.y}C${from.x} ${middle} ${box.x} ${middle} ${box.x} ${box.y + 2}`;
    return { path: box.path, curve, left: 0.3 * from.x + 0.7 * box.x, top: middle + 2 };
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing is no fieldset
    <div
      ref={frame.ref}
      role="group"
      aria-label={props.label ?? t("tree")}
      tabIndex={fit < least && !onSelect ? 0 : undefined}
      className={classes(styles.frame, styles[size], props.className)}
    >
      {frame.width > 0 && (
        <div
          className={styles.sheet}
          style={{
            width: Math.floor(layout.width * scale),
            height: Math.floor(layout.height * scale),
          }}
        >
          <div
            className={styles.drawing}
            style={{ width: layout.width, height: layout.height, transform: `scale(${scale})` }}
          >
            <svg width={layout.width} height={layout.height} aria-hidden="true">
              {branches.map(({ path, curve }) => (
                <path
                  key={path}
                  d={curve}
                  className={classes(styles.branch, isLit(path) && styles.lit)}
                  strokeWidth={Math.max(3, 7 - path.length)}
                />
              ))}
            </svg>
            {!isThumbnail &&
              branches.map(({ path, left, top }) => (
                <span
                  key={path}
                  aria-hidden
                  className={classes(styles.answer, isLit(path) && styles.lit)}
                  style={{ left, top }}
                >
                  {names.answer(answerOf(path.slice(-1)))}
                </span>
              ))}
            {layout.boxes.map(drawNode)}
          </div>
        </div>
      )}
    </div>
  );
}
