import { ArrowLeft, ArrowRight } from "lucide-react";
import { type CSSProperties, useEffect, useMemo, useRef, useState } from "react";
import type { Answer, Feature } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelBar, LabelCounts } from "../cards/Label";
import { total } from "../tree/paths";
import { classes } from "../ui/classes";
import { Curve } from "./Curve";
import { MOST_DOTS } from "./Dots";
import { moveValue, valuesAt } from "./drafts";
import { CardHeap, Decks, DotHeap, pitchFor } from "./Heap";
import styles from "./Piles.module.css";
import type { StageProps } from "./props";
import { MOST_CARDS } from "./TableCard";
import { useTexts } from "./texts";
import { type Finger, useDrag } from "./useDrag";

type Props = StageProps & { feature: Feature };

const ANSWERS = ["yes", "no"] as const;
const MOST_OPEN_PILES = 5;
const SIDE_PADDING = 18;
const HEAP_HEIGHT = 320;

/** A pile for each category, on the yes or the no side. A tap or a drag takes it across. */
export function Piles(props: Props) {
  const { feature, table, draft, trial, room, helpLevel, teammates = [], onDraft } = props;
  const t = useTexts();
  const names = useNames();
  const values = valuesAt(feature, table);
  const yes = draft.values ?? [];
  const crowded = values.length > MOST_OPEN_PILES && !feature.ordered;
  const stops = useMemo(
    () => table.gaps.map((_, at, { length }) => (room.width * (at + 1)) / (length + 1)),
    [table, room.width],
  );

  // A pile that changes sides is a new element, which must be handed the focus.
  const [moved, setMoved] = useState<string | null>(null);
  function move(value: string) {
    setMoved(value);
    onDraft?.({ feature: feature.name, values: moveValue(feature, yes, value) }, true);
  }

  return (
    <>
      <div className={classes(styles.sides, crowded && styles.crowded)}>
        {ANSWERS.map((side) => {
          const here = values.filter((value) => yes.includes(value) === (side === "yes"));
          return (
            <fieldset key={side} className={styles[side]} aria-label={t(`${side}Side`)}>
              <b aria-hidden>{t(side)}</b>
              {here.map((value) => (
                <Pile key={value} {...props} {...{ value, side, move }} moved={value === moved} />
              ))}
              {here.length === 0 && <p className={styles.empty}>{t("emptySide")}</p>}
            </fieldset>
          );
        })}
      </div>
      {feature.ordered && helpLevel >= 3 && table.gaps.length > 1 && (
        <Curve table={table} stops={stops} criterion={props.criterion} at={trial.outcome} />
      )}
      {onDraft && (
        <p className={styles.notes}>
          {t("moveHint")}
          {teammates.map(
            ({ id, nickname, feature: name, values }) =>
              name === feature.name &&
              values && (
                <b key={id} data-teammate={nickname}>
                  {nickname}: {names.question({ feature: name, values })}
                </b>
              ),
          )}
        </p>
      )}
    </>
  );
}

type PileProps = Props & {
  value: string;
  side: Answer;
  moved: boolean;
  move: (value: string) => void;
};

function Pile(props: PileProps) {
  const { value, side, moved, move, cards, feature, table, room, onDraft } = props;
  const t = useTexts();
  const names = useNames();
  const handle = useRef<HTMLButtonElement>(null);
  const [finger, setFinger] = useState<Finger | null>(null);
  const drag = useDrag({
    onMove: setFinger,
    onEnd(finger) {
      setFinger(null);
      const across = (finger?.dx ?? 0) * (side === "yes" ? 1 : -1);
      if (across > Math.min(room.width / 8, 60)) move(value);
    },
  });
  useEffect(() => {
    if (moved && document.activeElement === document.body) {
      handle.current?.focus({ preventScroll: true });
    }
  }, [moved]);

  const counts = table.categories[value] ?? {};
  const asCards = cards.length <= MOST_CARDS;
  const largest = Math.max(...Object.values(table.categories).map(total));
  const Arrow = side === "yes" ? ArrowRight : ArrowLeft;
  return (
    <div
      className={classes(styles.pile, finger && styles.lifted)}
      style={finger ? { transform: `translate(${finger.dx}px, ${finger.dy}px)` } : undefined}
    >
      <button
        ref={handle}
        type="button"
        className={styles.handle}
        data-moves={`pile ${feature.name} ${value}`}
        style={{ "--share": total(counts) / largest } as CSSProperties}
        disabled={!onDraft}
        onClick={() => move(value)}
        {...(onDraft && drag)}
      >
        <b>{names.value(feature.name, value)}</b>
        {asCards ? (
          <span>{names.cards(total(counts))}</span>
        ) : (
          <LabelCounts counts={counts} most={3} />
        )}
        {onDraft && <Arrow aria-hidden />}
        {!asCards && <LabelBar counts={counts} className={styles.bar} />}
        <span className="unseen">{t(side === "yes" ? "moveToNo" : "moveToYes")}</span>
      </button>
      <Contents {...props} />
    </div>
  );
}

/** The cards of a pile, in as much detail as there is room for. */
function Contents(props: PileProps) {
  const { value, side, cards, feature, table, trial, room } = props;
  const piles = Object.values(table.categories);
  const counts = table.categories[value] ?? {};
  const says = trial.says[side];
  const mine = useMemo(
    () => cards.filter((card) => card.values[feature.name] === value),
    [cards, feature, value],
  );
  if (cards.length <= MOST_CARDS) return <CardHeap {...props} cards={mine} says={says} />;
  if (cards.length <= MOST_DOTS && piles.length <= MOST_OPEN_PILES) {
    const width = room.width / 2 - SIDE_PADDING;
    const pitch = pitchFor(cards.length, (width * HEAP_HEIGHT) / piles.length);
    return <DotHeap {...props} cards={mine} {...{ counts, says, width, pitch }} />;
  }
  if (piles.length > 2) return null;
  return <Decks counts={counts} most={Math.max(...piles.flatMap(Object.values))} />;
}
