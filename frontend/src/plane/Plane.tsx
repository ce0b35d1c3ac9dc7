import { type PointerEvent, useMemo } from "react";
import type { Card } from "../api/types";
import { useNames } from "../cards/deck";
import { CardCursor, cardNear } from "../sorting/CardCursor";
import { splitsOf } from "../sorting/drafts";
import { MissingPile } from "../sorting/MissingPile";
import { Outcome } from "../sorting/Outcome";
import { QuestionRow } from "../sorting/QuestionRow";
import table from "../sorting/SortingTable.module.css";
import { type Finger, useDrag } from "../sorting/useDrag";
import { nearestGap, type Slide, useSlide } from "../sorting/useSlide";
import { useTrial } from "../sorting/useTrial";
import { classes } from "../ui/classes";
import { useSize } from "../ui/useSize";
import { AxisChoice } from "./AxisChoice";
import { type Box, boxAt, boxesOf, rangesOf } from "./boxes";
import { Cut, Handles } from "./Cut";
import { countBeyond, frameOf, RAIL, rectOf, spotsOf } from "./frame";
import { Ground, Rule } from "./Ground";
import { Legend } from "./Legend";
import styles from "./Plane.module.css";
import { Points } from "./Points";
import type { PlaneProps } from "./props";
import { useTexts } from "./texts";

const NONE: readonly Card[] = [];

/** The cards as points on two features, with the tree's boxes and the cut in hand. */
export function Plane(given: PlaneProps) {
  const props = useSlide(given);
  const { cards, testCards = NONE, tree, path, splits, draft, helpLevel, slide, onDraft } = props;
  const t = useTexts();
  const names = useNames();
  const trial = useTrial(props);
  const { ref, element, width, height } = useSize();

  // Memos hang on the names and numbers, so that callers may pass fresh arrays.
  const [xName, yName] = props.axes;
  const axes = useMemo(() => [xName, yName] as const, [xName, yName]);
  const fitted = useMemo(() => rangesOf(cards, axes, tree), [cards, axes, tree]);
  const [[x0, x1], [y0, y1]] = props.ranges ?? fitted;
  const ranges = useMemo(() => [[x0, x1] as const, [y0, y1] as const] as const, [x0, x1, y0, y1]);
  const rails = Boolean(onDraft);
  const frame = useMemo(
    () => frameOf({ width, height }, ranges, rails),
    [width, height, ranges, rails],
  );
  const spots = useMemo(() => spotsOf(cards, axes, frame), [cards, axes, frame]);
  const beyond = useMemo(() => countBeyond(spots, axes, ranges), [spots, axes, ranges]);
  const testSpots = useMemo(() => spotsOf(testCards, axes, frame), [testCards, axes, frame]);
  const allSpots = useMemo(() => [...spots, ...testSpots], [spots, testSpots]);
  const boxes = useMemo(() => boxesOf(tree, axes, ranges, path ?? ""), [tree, axes, ranges, path]);
  const inHand = useMemo(() => {
    const ids = new Set(splits?.card_ids);
    return cards.filter(({ id }) => ids.has(id));
  }, [cards, splits]);
  const title = useMemo(() => {
    const [x = "", y = ""] = axes.map(names.feature);
    return t("plot", { cards: names.cards(spots.length), x, y });
  }, [t, names, axes, spots]);
  const selected = boxes.find((box) => box.path === path);

  function boxUnder({ x, y }: { x: number; y: number }): Box | undefined {
    const inside = frame.left <= x && x <= frame.right && frame.top <= y && y <= frame.bottom;
    return inside ? boxAt(boxes, frame.x.invert(x), frame.y.invert(y)) : undefined;
  }

  const gapsOf = (feature: string) => splitsOf(splits, feature)?.gaps ?? [];
  function slideTo(finger: Finger, move = slide.to) {
    const axis = finger.grip ?? (draft?.feature === yName ? "y" : "x");
    if (axis !== "x" && axis !== "y") return;
    const feature = axis === "x" ? xName : yName;
    const ahead = (at: number) => (axis === "x" ? frame.x(at) - finger.x : finger.y - frame.y(at));
    move(feature, gapsOf(feature), ahead);
  }

  /** Between two redraws, the cut and its handle go ahead to the gap that the finger has reached. */
  const lead: Slide["to"] = (feature, gaps, ahead) => {
    const [drawn, reached] = [draft?.threshold, nearestGap(gaps, ahead)?.threshold];
    if (!slide.isHeld || draft?.feature !== feature || drawn == null || reached == null) return;
    const axis = feature === xName ? "x" : "y";
    const by = Math.round(frame[axis](reached) - frame[axis](drawn));
    for (const part of element?.querySelectorAll<HTMLElement>(`[data-leads=${axis}]`) ?? []) {
      part.style.translate = axis === "x" ? `${by}px` : `0 ${by}px`;
    }
  };

  function tapRail(finger: Finger) {
    const axis = finger.grip === "x" ? "x" : "y";
    const feature = axis === "x" ? xName : yName;
    const at = draft?.feature === feature ? draft.threshold : null;
    const beside = at == null ? Infinity : finger[axis] - frame[axis](at);
    if (at != null && Math.abs(beside) <= RAIL / 2) {
      const higher = axis === "x" ? beside > 0 : beside < 0;
      return slide.step(feature, gapsOf(feature), at, higher ? 1 : -1);
    }
    slideTo(finger, slide.jump);
  }

  const drag = useDrag({
    onMove: slideTo,
    onFollow: (finger) => slideTo(finger, lead),
    onEnd() {
      // A lead is left over if the gaps went away under the finger.
      for (const part of element?.querySelectorAll<HTMLElement>("[data-leads]") ?? []) {
        part.style.translate = "";
      }
      slide.end();
    },
    onTap(finger) {
      const box = boxUnder(finger);
      if (finger.grip && !box) return tapRail(finger);
      // The first tap on a box selects it; a tap inside the selected one turns a card over.
      if (box && box.path !== path && props.onPath) return props.onPath(box.path);
      const card = cardNear(allSpots, finger.x, finger.y);
      if (card) props.onCard?.(card);
    },
  });

  function point({ pointerType, buttons, nativeEvent }: PointerEvent) {
    if (pointerType !== "mouse" || buttons) return;
    const under = boxUnder({ x: nativeEvent.offsetX, y: nativeEvent.offsetY })?.path ?? null;
    if (under !== (props.highlighted ?? null)) props.onHighlight?.(under);
  }

  function outline(path: string | null | undefined, kind: "selected" | "highlighted") {
    // A node behind a question on another feature shows as the nearest box above it.
    const box = boxes.filter((box) => path?.startsWith(box.path)).pop();
    if (!box) return null;
    const { x, y, width, height } = rectOf(frame, box);
    return (
      <i data-outline={kind} className={styles[kind]} style={{ left: x, top: y, width, height }} />
    );
  }

  const asked = splitsOf(splits, draft?.feature);
  const curved = rails && helpLevel >= 3;
  const cutting = selected && { ...props, axes, frame, box: selected, trial };
  return (
    <div
      className={classes(
        table.table,
        props.large && table.large,
        helpLevel < 2 && table.counting,
        trial.isQuizzed && table.quizzed,
      )}
    >
      <AxisChoice {...props} />
      <QuestionRow {...props} hint={t("hint")} />
      <div className={table.felt}>
        <Legend
          testCard={testSpots.length > 0}
          flipped={Boolean(props.flipped?.size)}
          rule={Boolean(props.rule?.length)}
          veiled={boxes.some((box) => box.kind === "veiled")}
          errorsCurve={curved && props.criterion === "errors"}
          gainCurve={curved && props.criterion !== "errors"}
          beyond={beyond}
          undrawn={cards.length - spots.length}
        />
        <div
          ref={ref}
          className={styles.plot}
          data-cutting={rails || undefined}
          data-dragging={slide.isHeld || undefined}
          {...drag}
        >
          {width > 0 && (
            <>
              <Ground
                {...{ frame, axes, boxes }}
                concealed={helpLevel < 2 && path === "" ? path : null}
              />
              {cutting && <Cut {...cutting} />}
              <div
                role="img"
                aria-label={title}
                className={styles.layer}
                onPointerMove={point}
                onPointerLeave={() => props.onHighlight?.(null)}
              >
                <Rule frame={frame} rule={props.rule} />
                <Points
                  {...{ frame, spots, testSpots }}
                  inHand={path ? splits?.card_ids : undefined}
                  flipped={props.flipped}
                />
              </div>
              {outline(props.highlighted, "highlighted")}
              {path && outline(path, "selected")}
              {cutting && <Handles {...cutting} />}
              <CardCursor
                spots={allSpots}
                features={axes}
                selectedCard={props.selectedCard}
                onCard={props.onCard}
              />
            </>
          )}
        </div>
      </div>
      {asked && <MissingPile {...props} cards={inHand} table={asked} trial={trial} />}
      {(splits || onDraft) && <Outcome {...props} trial={trial} countable={inHand.length <= 30} />}
    </div>
  );
}
