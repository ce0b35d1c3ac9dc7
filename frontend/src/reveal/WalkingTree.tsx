import { Check, X } from "lucide-react";
import { memo, useEffect, useReducer, useState } from "react";
import type { Card } from "../api/types";
import { Picture } from "../cards/CardFace";
import { TreeView, type TreeViewProps } from "../tree/TreeView";
import { useSize } from "../ui/useSize";
import { useTexts } from "./texts";
import styles from "./WalkingTree.module.css";

type Props = Pick<TreeViewProps, "tree" | "size" | "most" | "label" | "hideLegend"> & {
  card: Card | null;
  /** The leaf that the card will reach. */
  to: string | null;
  /** The node that it has come to. */
  at: string | null;
  /** Once the card's label is known. */
  right?: boolean | null;
};

/** A tree with a test card on its way down. It fills its parent. */
export const WalkingTree = memo(function WalkingTree({ card, to, at, right, ...view }: Props) {
  const t = useTexts();
  const { ref, element, width, height } = useSize();
  const [spot, setSpot] = useState<{ left: number; top: number }>();

  // A node is where it belongs only once it has finished sprouting.
  const [sprouted, onSprouted] = useReducer((count) => count + 1, 0);

  useEffect(() => {
    if (at === null || !element) return setSpot(undefined);
    // The tree places its nodes once it has measured itself, which takes it a frame.
    const frame = requestAnimationFrame(() => {
      const node = element.querySelector(`[data-path="${at}"]`)?.getBoundingClientRect();
      const own = element.getBoundingClientRect();
      if (node) setSpot({ left: node.x + node.width / 2 - own.x, top: node.bottom - own.y });
    });
    return () => cancelAnimationFrame(frame);
  }, [at, element, width, height, view.tree, sprouted]);

  const Verdict = right ? Check : X;
  return (
    <div ref={ref} className={styles.ground} onAnimationEnd={onSprouted}>
      <TreeView {...view} lit={at} open={[to ?? ""]} />
      {card && spot && (
        <span className={styles.card} style={spot} data-right={right ?? undefined}>
          {right == null ? (
            card.picture && <Picture picture={card.picture} />
          ) : (
            <Verdict role="img" aria-label={t(right ? "right" : "wrong")} />
          )}
        </span>
      )}
    </div>
  );
});
