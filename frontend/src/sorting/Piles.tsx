import { ArrowLeft, ArrowRight } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import type { Answer, Card, Feature } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelBar, LabelCounts } from "../cards/Label";
import { total } from "../tree/paths";
import { classes } from "../ui/classes";
import { Curve } from "./Curve";
import { moveValue, valuesAt } from "./drafts";
import styles from "./Piles.module.css";
import type { StageProps } from "./props";
import { CardGroup, MOST_CARDS, TableCard } from "./TableCard";
import { useTexts } from "./texts";
import { type Finger, useDrag } from "./useDrag";

type Props = StageProps & { feature: Feature };

const ANSWERS = ["yes", "no"] as const;

/** A pile for each category, on the yes or the no side. A tap or a drag takes it across. */
export function Piles(props: Props) {
  const { feature, table, draft, trial, room, helpLevel, teammates = [], onDraft } = props;
  const t = useTexts();
  const names = useNames();
  const values = valuesAt(feature, table);
  const yes = draft.values ?? [];
  const crowded = values.length > 5 && !feature.ordered;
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
  const { value, side, moved, move, cards, feature, table, trial, room, onDraft } = props;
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
  const mine = asCards ? cards.filter((card) => card.values[feature.name] === value) : [];
  const says = trial.shown?.[side].label;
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
      {asCards && <PileCards {...props} cards={mine} says={says} />}
    </div>
  );
}

type CardsProps = Pick<Props, "selectedCard" | "onCard"> & {
  cards: readonly Card[];
  says: string | undefined;
};

const SIZE = { width: 56, height: 56 };

export function PileCards({ cards, says, selectedCard, onCard }: CardsProps) {
  return (
    <CardGroup cards={cards} size={SIZE} onCard={onCard} className={styles.cards}>
      {cards.map((card, at) => (
        <TableCard
          key={card.id}
          card={card}
          first={!at}
          selected={card.id === selectedCard}
          wrong={says !== undefined && card.label !== says}
        />
      ))}
    </CardGroup>
  );
}
