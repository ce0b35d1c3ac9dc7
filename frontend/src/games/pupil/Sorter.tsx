import { type ReactNode, useRef, useState } from "react";
import type { Answer } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { useDrag } from "../../sorting/useDrag";
import { ThingCard } from "../ThingCard";
import { ANSWERS, answerOf, type OwnQuestion, type Thing } from "../table";
import { Gauge } from "./Gauge";
import styles from "./sorter.module.css";
import { useTexts } from "./texts";
import { YesOrNo } from "./YesOrNo";

type Props = {
  question: OwnQuestion;
  things: readonly Thing[];
  first?: number;
  /** On an upright tablet it has the whole width, and little height. */
  isWide?: boolean;
  /** Shown once every card has its side. */
  children?: ReactNode;
};

/** A pile on its way to yes and no: drag any card, or take one in hand and tap its answer. */
export function Sorter({ question, things, first, isWide, children }: Props) {
  const t = useTexts();
  const { sync, seat, view } = usePupil();
  const pile = (side: Answer | null) => things.filter(({ id }) => answerOf(question, id) === side);
  const waiting = pile(null);

  // Teammates start on different cards, and nobody's card changes under their finger.
  const [held, setHeld] = useState(() => {
    const turn = view.group.pupils.findIndex(({ id }) => id === seat.pupil_id);
    const share = Math.floor((waiting.length * turn) / view.group.pupils.length);
    return { id: first ?? waiting[share]?.id, isPicked: first !== undefined };
  });
  const stillHeld = things.find(({ id }) => id === held.id && (held.isPicked || waiting.length));
  const inHand = stillHeld ?? waiting[0];

  function put(card: number, answer: Answer | null) {
    if (answer !== answerOf(question, card)) {
      sync.command({ type: "answer", question: question.id, card, answer });
    }
    if (card !== inHand?.id) return;
    const others = waiting.filter(({ id }) => id !== card);
    setHeld({ id: (others.find(({ id }) => id > card) ?? others[0])?.id, isPicked: false });
  }

  const card = (thing: Thing) => (
    <Draggable
      key={thing.id}
      isHeld={thing === inHand}
      onTap={() => setHeld({ id: thing.id, isPicked: true })}
      onDrop={(answer) => put(thing.id, answer)}
    >
      <ThingCard thing={thing} />
    </Draggable>
  );

  return (
    <div className={styles.sorter} data-wide={isWide}>
      <div className={styles.hand} data-pile="">
        {inHand ? (
          <YesOrNo onAnswer={(answer) => put(inHand.id, answer)}>
            <div className={styles.held} aria-live="polite" data-testid="in-hand">
              {card(inHand)}
            </div>
          </YesOrNo>
        ) : (
          <div className={styles.sorted}>
            <p>{t("allSorted")}</p>
            {children}
          </div>
        )}
        <div className={styles.waiting}>{waiting.filter((one) => one !== inHand).map(card)}</div>
      </div>
      <Gauge yes={pile("yes").length} no={pile("no").length} waiting={waiting.length} />
      {ANSWERS.map((side) => (
        <section key={side} className={styles.side} data-pile={side} aria-label={t(side)}>
          <h3>
            {t(side)} <span>{pile(side).length}</span>
          </h3>
          {pile(side).map(card)}
        </section>
      ))}
    </div>
  );
}

type DraggableProps = {
  isHeld: boolean;
  onTap: () => void;
  onDrop: (answer: Answer | null) => void;
  children: ReactNode;
};

/** It is moved without React, so that a drag redraws nothing. */
function Draggable({ isHeld, onTap, onDrop, children }: DraggableProps) {
  const button = useRef<HTMLButtonElement>(null);
  const drag = useDrag({
    onMove({ dx, dy }) {
      const card = button.current as HTMLButtonElement;
      card.dataset.dragged = "";
      card.style.transform = `translate(${dx}px, ${dy}px)`;
    },
    onEnd(finger) {
      const card = button.current as HTMLButtonElement;
      const { left, top } = card.getBoundingClientRect();
      delete card.dataset.dragged;
      card.style.transform = "";
      const under = finger && document.elementFromPoint(left + finger.x, top + finger.y);
      const pile = under?.closest<HTMLElement>("[data-pile]");
      if (pile) onDrop((pile.dataset.pile as Answer) || null);
    },
  });
  return (
    <button
      ref={button}
      type="button"
      className={styles.draggable}
      aria-pressed={isHeld}
      onClick={onTap}
      {...drag}
    >
      {children}
    </button>
  );
}
