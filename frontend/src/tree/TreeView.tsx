import { type ReactNode, useEffect, useMemo } from "react";
import type { Tree } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelTag } from "../cards/Label";
import { classes } from "../ui/classes";
import { useSize } from "../ui/useSize";
import { choose, fitOf, labelsOf, optionsFor, SIZES } from "./fitting";
import type { Box, Layout } from "./layout";
import { Node } from "./Node";
import { answerOf, questionsIn } from "./paths";
import { type Drawing, type Faces, isBare } from "./shapes";
import styles from "./TreeView.module.css";
import { useTexts } from "./texts";

const LEGEND_HEIGHT = 28;
/** In a frame lower than this, the tree needs the legend's room itself. */
const LOW_FRAME = 200;
/** A large tree folds below this scale; on a wall, below this share of the largest. */
const [LEGIBLE, LEGIBLE_SHARE] = [0.55, 0.44];

export type TreeViewProps = {
  tree: Tree;
  /** `normal` and `overview` scroll when they must; the others fold. A thumbnail has no counts. */
  size?: keyof typeof SIZES;
  /** The largest scale, where that of its size does not suit. */
  most?: number;
  /** Its name for screen readers. */
  label?: string;
  selected?: string | null;
  /** Makes the nodes buttons. */
  onSelect?: (path: string) => void;
  /** Lights the way from the root to this node. */
  lit?: string | null;
  /** Nodes that folding must leave in sight; by default the one that is `lit`. */
  open?: readonly string[];
  /** Never folds, however small that makes it: for where the tree's size is the point. */
  whole?: boolean;
  /** Nodes to ring, such as where two trees differ. */
  marked?: readonly string[];
  /** Pinned to a node's top corner. */
  badge?: (path: string, node: Tree) => ReactNode;
  /** Shows only how many cards a node has, and a leaf's label only once it is chosen. */
  conceal?: boolean;
  /** For a page that names the labels' marks itself. */
  hideLegend?: boolean;
  faces?: Faces;
  className?: string;
};

/** The one drawing of a tree. It fills its parent, which must have a height. */
export function TreeView(props: TreeViewProps) {
  const { tree, size = "normal", selected, lit, conceal, hideLegend, faces } = props;
  const t = useTexts();
  const names = useNames();
  const frame = useSize();
  const view = useSize();
  const { least, enough } = SIZES[size];
  const most = props.most ?? SIZES[size].most;

  const open = (props.open ?? [lit ?? ""]).join();
  const options = useMemo(
    () => optionsFor(tree, size, { names, conceal, faces }, open.split(",")),
    [tree, size, names, conceal, faces, open],
  );

  const hasLegend = ({ namesLeaves, shape }: Drawing) =>
    !namesLeaves && !isBare(shape) && !hideLegend && frame.height >= LOW_FRAME && !faces;
  const { drawing, layout } = choose(
    options,
    ({ drawing, layout }) =>
      fitOf(layout, { ...frame, height: frame.height - (hasLegend(drawing) ? LEGEND_HEIGHT : 0) }),
    { enough, legible: props.whole ? 0 : Math.max(LEGIBLE, LEGIBLE_SHARE * most) },
  );
  const fit = fitOf(layout, view);
  const scale = Math.max(least, Math.min(most, fit));

  // The node in hand stays in sight, and the view moves no further than that takes.
  const focus = layout.boxes.find(({ path }) => path === (lit ?? selected ?? ""));
  const { x = 0, y = 0, width = 0, height = 0 } = focus ?? {};
  useEffect(() => {
    if (!view.element) return;
    const keep = (now: number, from: number, to: number, room: number) => {
      const slack = Math.max(0, Math.min(90, (room - (to - from) * scale) / 2));
      return Math.min(from * scale - slack, Math.max(now, to * scale + slack - room));
    };
    view.element.scrollTo(
      keep(view.element.scrollLeft, x - width / 2, x + width / 2, view.width),
      keep(view.element.scrollTop, y, y + height, view.height),
    );
  }, [x, y, width, height, scale, view.element, view.width, view.height]);

  return (
    <div ref={frame.ref} className={classes(styles.frame, styles[size], props.className)}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing is no fieldset */}
      <div
        ref={view.ref}
        role="group"
        aria-label={props.label ?? t("tree")}
        tabIndex={fit < least && !props.onSelect ? 0 : undefined}
        className={classes(styles.view, fit < least && styles.scrolls)}
      >
        {view.width > 0 && frame.width > 0 && (
          <Sheet {...props} drawing={drawing} layout={layout} scale={scale} />
        )}
      </div>
      {frame.width > 0 && hasLegend(drawing) && (
        <p className={styles.legend} aria-hidden>
          {labelsOf(tree).map((label) => (
            <LabelTag key={label} label={label} />
          ))}
        </p>
      )}
    </div>
  );
}

type SheetProps = TreeViewProps & { drawing: Drawing; layout: Layout; scale: number };

function Sheet({ drawing, layout, scale, selected, onSelect, lit, marked, badge }: SheetProps) {
  const t = useTexts();
  const { names, shape } = drawing;
  const { width, height, boxes } = layout;
  const litClass = (path: string) => lit?.startsWith(path) && styles.lit;

  const byPath = new Map(boxes.map((box) => [box.path, box]));
  const branches = boxes.slice(1).map(({ path, x, y }) => {
    const parent = byPath.get(path.slice(0, -1)) as Box;
    const from = parent.x + Math.sign(x - parent.x) * 14;
    const middle = y - shape.down / 2;
    const curve = `M${from} ${parent.y + parent.height - 2}C${from} ${middle} ${x} ${middle} ${x} ${y + 2}`;
    return { path, curve, left: 0.35 * from + 0.65 * x, top: middle };
  });

  return (
    <div
      className={styles.sheet}
      style={{ width: Math.floor(width * scale), height: Math.floor(height * scale) }}
    >
      <div
        className={classes(styles.drawing, styles[shape.name])}
        style={{ width, height, transform: `scale(${scale})` }}
      >
        <svg width={width} height={height} aria-hidden="true">
          {branches.map(({ path, curve }) => (
            <path
              key={path}
              d={curve}
              className={classes(styles.branch, litClass(path))}
              strokeWidth={Math.max(3, 7 - path.length)}
            />
          ))}
        </svg>
        {branches.map(({ path, left, top }) => (
          <span
            key={path}
            aria-hidden
            className={classes(styles.answer, litClass(path))}
            style={{ left, top }}
          >
            {names.answer(answerOf(path.slice(-1)))}
          </span>
        ))}
        {boxes.map(({ path, node, isFolded, x, y, width, height }) => (
          <div
            key={path}
            className={styles.place}
            style={{ left: x - width / 2, top: y, width, height }}
          >
            {isFolded ? (
              <span
                role="img"
                aria-label={t("folded", { count: questionsIn(node) })}
                className={classes(styles.node, styles.stub)}
              >
                +{questionsIn(node)}
              </span>
            ) : (
              <Node
                path={path}
                node={node}
                drawing={drawing}
                className={classes(litClass(path), marked?.includes(path) && styles.marked)}
                isSelected={path === selected}
                onSelect={onSelect}
              />
            )}
            {badge && <span className={styles.badge}>{badge(path, node)}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
