import { Eye, EyeOff, Vote } from "lucide-react";
import { useState } from "react";
import type { Card } from "../../api/types";
import { CardFace } from "../../cards/CardFace";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Surface";
import { useLesson } from "../lesson/context";
import { useCards } from "../lesson/queries";
import { ConfirmButton } from "../shell/ConfirmButton";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { CardGrid } from "./CardGrid";
import { LabelChoice } from "./LabelChoice";
import styles from "./Labels.module.css";
import { useTexts } from "./texts";
import { isOpenDispute, useVotes } from "./votes";

function Disputes({ cards }: { cards: Card[] }) {
  const t = useTexts();
  const votes = useVotes();
  const disputed = cards.filter(({ id }) => {
    const cast = votes.get(id);
    return cast && isOpenDispute(cast);
  });
  if (disputed.length === 0) return null;
  return (
    <Panel className={layout.tight} aria-label={t("disputed")}>
      <h2>{t("disputed")}</h2>
      <p className={layout.hint}>{t("disputedHint")}</p>
      <div className={styles.disputes}>
        {disputed.map((card) => (
          <div key={card.id} className={styles.polled}>
            <CardFace card={card} size="small" hideLabel />
            <LabelChoice card={card} isOpen />
          </div>
        ))}
      </div>
    </Panel>
  );
}

function TestCards({ cards }: { cards: Card[] }) {
  const t = useTexts();
  const { turned } = useLesson().lesson.round;
  const [isPeeking, setPeeking] = useState(false);
  const sealed = cards.slice(turned);
  return (
    <Panel className={layout.stack} aria-label={t("test")}>
      <h2>{t("test")}</h2>
      {turned > 0 && <CardGrid cards={cards.slice(0, turned)} />}
      {sealed.length > 0 && (
        <div className={layout.spread}>
          <p>{t("sealed", { count: sealed.length })}</p>
          {isPeeking ? (
            <Button icon={EyeOff} onPress={() => setPeeking(false)}>
              {t("hide")}
            </Button>
          ) : (
            <ConfirmButton
              icon={Eye}
              question={t("peekQuestion")}
              consequence={t("peekConsequence")}
              verb={t("peekVerb")}
              onConfirm={() => setPeeking(true)}
            >
              {t("peek")}
            </ConfirmButton>
          )}
        </div>
      )}
      {isPeeking && sealed.length > 0 && <CardGrid cards={sealed} areSealed />}
    </Panel>
  );
}

function Piles({ cards }: { cards: Card[] }) {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const training = cards.filter(({ set }) => set === "training");
  const test = cards.slice(training.length);
  return (
    <div className={layout.stack}>
      {lesson.phase === "labelling" && <Disputes cards={training} />}
      <Panel className={layout.stack} aria-label={t("training")}>
        <div className={layout.spread}>
          <div className={layout.grow}>
            <h2>{t("training")}</h2>
            <p className={layout.hint}>{t("hint")}</p>
          </div>
          {lesson.phase === "building" && (
            <ConfirmButton
              icon={Vote}
              question={t("startVoteQuestion")}
              consequence={t("startVoteConsequence")}
              verb={t("startVoteVerb")}
              onConfirm={() =>
                change({ phase: "labelling", poll_card: null, stage: { screen: "labels" } })
              }
            >
              {t("startVote")}
            </ConfirmButton>
          )}
        </div>
        <CardGrid cards={training} />
      </Panel>
      {/* A look at one round's cards must not carry over to the next round's. */}
      {test.length > 0 && <TestCards key={lesson.round.number} cards={test} />}
    </div>
  );
}

export function CardsSection() {
  return <Loaded query={useCards()}>{(cards) => <Piles cards={cards} />}</Loaded>;
}
