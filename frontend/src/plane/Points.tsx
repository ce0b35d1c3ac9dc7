import { memo, useEffect, useRef } from "react";
import { useNames } from "../cards/deck";
import type { Spot } from "../sorting/CardCursor";
import type { Frame } from "./frame";
import styles from "./Plane.module.css";

type Props = {
  frame: Frame;
  spots: readonly Spot[];
  testSpots: readonly Spot[];
  /** The ids of the selected node's cards; the others are pale. */
  inHand: readonly number[] | undefined;
  flipped: ReadonlySet<number> | undefined;
};

/** A canvas holds thousands of marks, and a moving cut never redraws it. */
export const Points = memo(function Points({ frame, spots, testSpots, inHand, flipped }: Props) {
  const names = useNames();
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.min(devicePixelRatio * 1.5, 2);

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const token = getComputedStyle(pen.canvas);
    const [ink, test] = [token.getPropertyValue("--ink"), token.getPropertyValue("--test")];
    const shapes = new Map(
      names.labels.map(({ value }) => [value, new Path2D(names.mark(value).path)]),
    );
    const ring = new Path2D();
    ring.arc(0, 0, 16, 0, 2 * Math.PI);
    const perSpot = (frame.width * frame.height) / (spots.length + testSpots.length);
    const size = Math.min(Math.max(Math.sqrt(perSpot) / 3, 5), 16);
    const scale = (density * size) / 20;
    const mine = inHand && new Set(inHand);

    function draw({ card, x, y }: Spot, pen: CanvasRenderingContext2D, isTest: boolean) {
      const shape = shapes.get(card.label) ?? ring;
      pen.setTransform(scale, 0, 0, scale, x * density, y * density);
      pen.globalAlpha = isTest || !mine || mine.has(card.id) ? 1 : 0.35;
      pen.fillStyle = names.mark(card.label).colour;
      if (isTest) {
        pen.strokeStyle = test;
        pen.lineWidth = 3;
        pen.strokeRect(-12, -14, 24, 28);
      } else if (size > 8) {
        pen.strokeStyle = "white";
        pen.lineWidth = 3;
        pen.stroke(shape);
      }
      pen.fill(shape, "evenodd");
      if (!flipped?.has(card.id)) return;
      pen.strokeStyle = ink;
      pen.lineWidth = 3;
      pen.stroke(ring);
    }

    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const spot of spots) draw(spot, pen, false);
    for (const spot of testSpots) draw(spot, pen, true);
  }, [frame, spots, testSpots, inHand, flipped, names, density]);

  return (
    <canvas
      ref={canvas}
      className={styles.layer}
      width={Math.round(frame.width * density)}
      height={Math.round(frame.height * density)}
    />
  );
});
