import { memo, useMemo } from "react";
import type { Card, Schemas, Tree } from "../api/types";
import { useNames } from "../cards/deck";
import { useSize } from "../ui/useSize";
import styles from "./BoxMap.module.css";
import { boxesOf, rangesOf } from "./boxes";
import { bareFrameOf, frameOf, spotsOf } from "./frame";
import { Ground } from "./Ground";
import { Points } from "./Points";
import { useTexts } from "./texts";

const NO_SPOTS = [] as const;
/** A smaller map gives its axes' room to the boxes. */
const ROOM_FOR_AXES = 280;

/** A lesson on generated points is about its two features, unless the rules take one away. */
export function mapAxes({ script, rules }: Pick<Schemas["LessonState"], "script" | "rules">) {
  const [x, y] = script.plane?.filter((name) => rules.features.includes(name)) ?? [];
  return script.generator && x && y ? { x, y } : null;
}

type Props = { x: string; y: string; tree: Tree; cards: readonly Card[]; hidePoints?: boolean };

/** A tree as its boxes on the plane, only to look at. It fills its parent. */
export const BoxMap = memo(function BoxMap({ x, y, tree, cards, hidePoints }: Props) {
  const t = useTexts();
  const names = useNames();
  const { ref, width, height } = useSize();
  const { axes, ranges, frame, spots } = useMemo(() => {
    const axes = [x, y] as const;
    const ranges = rangesOf(cards, axes, tree);
    const room = { width, height };
    const isSmall = Math.min(width, height) < ROOM_FOR_AXES;
    const frame = isSmall ? bareFrameOf(room, ranges) : frameOf(room, ranges, false);
    return { axes, ranges, frame, spots: hidePoints ? NO_SPOTS : spotsOf(cards, axes, frame) };
  }, [cards, x, y, tree, width, height, hidePoints]);
  const label = t("plot", {
    cards: names.cards(spots.length),
    x: names.feature(x),
    y: names.feature(y),
  });
  return (
    <div ref={ref} role="img" aria-label={label} className={styles.map}>
      {width > 0 && (
        <>
          <Ground {...{ frame, axes }} boxes={boxesOf(tree, axes, ranges, "")} concealed={null} />
          <Points
            {...{ frame, spots }}
            testSpots={NO_SPOTS}
            inHand={undefined}
            flipped={undefined}
          />
        </>
      )}
    </div>
  );
});
