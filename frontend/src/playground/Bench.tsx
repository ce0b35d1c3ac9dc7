import { ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Schemas, Tree } from "../api/types";
import { DeckProvider } from "../cards/deck";
import { DepthChart } from "../charts/DepthChart";
import { Plane } from "../plane/Plane";
import type { PlaneProps } from "../plane/props";
import { TreeView } from "../tree/TreeView";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Badge, Panel } from "../ui/Surface";
import { useSize } from "../ui/useSize";
import styles from "./Bench.module.css";
import { GrowthControls, LayerControls } from "./controls";
import type { Lens } from "./lens";
import { useTexts } from "./texts";

const WALL = { width: 1500, height: 760 };

export type Study = Schemas["PlaneStudy"];
export type ModeProps = {
  study: Study;
  lens: Lens;
  /** Without it, this is the projector: large, and steered from elsewhere. */
  onLens?: (change: Partial<Lens>) => void;
};

type Props = ModeProps & {
  tree: Tree;
  score: Schemas["DepthScore"];
  path: string | null;
  onPath: (path: string) => void;
  /** Given where the pupil builds the tree: the cut in hand, and the tools above the plane. */
  cutting?: Pick<PlaneProps, "splits" | "draft" | "tried" | "onDraft" | "action">;
  tools?: ReactNode;
};

/** The plane, its tree and the chart of accuracy against depth, which all follow one another. */
export function Bench({ study, lens, onLens, tree, score, path, onPath, cutting, tools }: Props) {
  const t = useTexts();
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const [isZoomed, setZoomed] = useState(Boolean(cutting));
  const { training, test, flipped, rule } = useMemo(
    () => ({
      training: study.cards.filter((card) => card.set === "training"),
      test: study.cards.filter((card) => card.set === "test"),
      flipped: new Set(study.flipped),
      rule: [study.rule],
    }),
    [study],
  );
  // A teacher may well put the playground itself on the wall.
  const room = useSize();
  const isLarge = !onLens || (room.width >= WALL.width && room.height >= WALL.height);
  const isSmall = score.questions <= 2;
  const fitted = isLarge ? "projector" : isSmall ? "normal" : "thumbnail";
  const treeSize = isZoomed && !isSmall ? "normal" : fitted;
  // Shrunk to fit, a deeper tree's nodes are smaller than a finger.
  const isTappable = onLens && (treeSize === "normal" || score.depth <= 3);
  const title = t(cutting ? "ownTree" : "computerTree");

  return (
    <DeckProvider deck={study}>
      <div ref={room.ref} className={classes(styles.bench, !onLens && styles.projected)}>
        <section className={styles.planeSide} aria-label={t("plane")}>
          {tools}
          <div className={styles.plane} data-cutting={cutting && true}>
            <Plane
              criterion={lens.criterion}
              helpLevel={4}
              large={isLarge}
              cards={training}
              axes={study.axes}
              ranges={study.ranges}
              tree={tree}
              path={path}
              onPath={onPath}
              highlighted={pointedAt}
              onHighlight={setPointedAt}
              testCards={lens.test ? test : undefined}
              flipped={lens.flipped ? flipped : undefined}
              rule={lens.rule ? rule : undefined}
              splits={undefined}
              draft={null}
              {...cutting}
            />
          </div>
        </section>
        {onLens && (
          <div className={styles.layers}>
            <LayerControls value={lens} onChange={onLens} />
          </div>
        )}
        <Panel className={styles.treePanel}>
          <div className={styles.treeHead}>
            <h2>
              {title}{" "}
              <small>
                {t("questions", { count: score.questions })}
                {!onLens && ` · ${t(lens.criterion)}`}
              </small>
            </h2>
            <div className={styles.scores} role="status">
              <Badge tone="training">
                {t("training", { right: score.train_correct, total: training.length })}
              </Badge>
              <Badge tone="test">
                {t("test", { right: score.test_correct, total: test.length })}
              </Badge>
            </div>
            {onLens && !isSmall && (
              <Button
                variant="quiet"
                icon={isZoomed ? ZoomOut : ZoomIn}
                aria-label={t(isZoomed ? "zoomOut" : "zoomIn")}
                onPress={() => setZoomed(!isZoomed)}
              />
            )}
          </div>
          <div className={styles.tree}>
            <TreeView
              tree={tree}
              label={title}
              size={treeSize}
              whole
              hideLegend
              selected={path}
              onSelect={isTappable ? onPath : undefined}
              lit={pointedAt ?? path}
            />
          </div>
        </Panel>
        <Panel className={styles.chartPanel}>
          {onLens && (
            <div className={styles.growth}>
              <GrowthControls value={lens} onChange={onLens} />
            </div>
          )}
          <div className={styles.chart}>
            <DepthChart
              scores={study.computer}
              depth={cutting ? undefined : lens.depth}
              onDepth={onLens && !cutting ? (depth) => onLens({ depth }) : undefined}
              own={cutting && score.depth > 0 ? score : undefined}
            />
          </div>
        </Panel>
      </div>
    </DeckProvider>
  );
}
