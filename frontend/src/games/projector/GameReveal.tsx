import { Sparkles } from "lucide-react";
import { useGroupName } from "../../i18n/groups";
import type { Room } from "../../projector/room";
import { Tile, Tiles } from "../../projector/Tiles";
import { linesOf } from "../../reveal/lines";
import { Badge } from "../../ui/Surface";
import { Outcome } from "../Outcome";
import { ThingCard } from "../ThingCard";
import { ThingPicture } from "../ThingPicture";
import styles from "./GameReveal.module.css";
import { useTexts } from "./texts";

const TONES = { right: "right", wrong: "wrong", new: undefined } as const;

/** The test card that was named last, and what each group's tree took it for. */
export function GameReveal({ view: { leaderboard }, cards }: Room) {
  const t = useTexts();
  const groupName = useGroupName();
  const number = Math.min(cards.turned.length, leaderboard.scored_cards);
  const card = cards.turned[number - 1];
  const total = leaderboard.test_cards;
  const isKnown = cards.training.some(({ label }) => label === card?.label);
  const groups = linesOf(leaderboard)
    .filter(({ kind }) => kind === "group")
    .sort((a, b) => (a.group_number ?? 0) - (b.group_number ?? 0));

  return (
    <div className={styles.reveal}>
      <div className={styles.stand} aria-live="polite">
        <h2>{card ? t("cardOf", { number, total }) : t("cards", { count: total })}</h2>
        <ThingCard
          key={number}
          isTest
          className={styles.card}
          thing={{ picture: card?.picture ?? null, title: card?.caption ?? null }}
        />
        {card && (
          <Badge tone={isKnown ? "training" : "test"} icon={isKnown ? undefined : Sparkles}>
            {t(isKnown ? "known" : "new")}
          </Badge>
        )}
      </div>
      <Tiles items={groups} needs={[10, 8]} most={2}>
        {({ key, name, game }) => {
          const landing = game?.landings[number - 1];
          const picture = cards.training.find(({ label }) => label === landing?.label)?.picture;
          return (
            <Tile key={key} title={groupName({ name })} tone={TONES[landing?.verdict ?? "new"]}>
              <div key={number} className={styles.taken}>
                {picture && <ThingPicture picture={picture} />}
                {card && (
                  <span className={styles.outcome}>
                    <Outcome landing={landing} isBrief />
                  </span>
                )}
              </div>
            </Tile>
          );
        }}
      </Tiles>
    </div>
  );
}
