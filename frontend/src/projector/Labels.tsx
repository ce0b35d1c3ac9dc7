import { useEffect, useState } from "react";
import { unwrap } from "../api/client";
import type { Counts } from "../api/types";
import { useFetched } from "../api/useFetched";
import { CardFace } from "../cards/CardFace";
import { useNames } from "../cards/deck";
import { LabelBar, LabelCounts, LabelTag } from "../cards/Label";
import { total } from "../tree/paths";
import { classes } from "../ui/classes";
import { CardStand } from "./CardStand";
import type { Room } from "./room";
import styles from "./screens.module.css";
import { Tiles } from "./Tiles";
import { useTexts } from "./texts";

const MOST_DISPUTED = 12;
/** So few cards have room for their values, which are what the class argues about. */
const MOST_IN_FULL = 4;
const MOST_LABELS = 6;

/** Read again whenever the lesson is, but never while an answer is under way. */
function useVotes({ api, view }: Room) {
  const { id, now } = view.lesson;
  const [asked, ask] = useState(now);
  const { data, latest } = useFetched(asked, () =>
    unwrap(api.GET("/api/v1/lessons/{id}/votes/", { params: { path: { id } } })),
  );
  useEffect(() => data && ask(now), [data, now]);
  return latest?.cards ?? [];
}

/** How the vote is going, and the cards on which the class disagrees. */
export function Labels(room: Room) {
  const t = useTexts();
  const { labels } = useNames();
  const { cards, view } = room;
  const inOrder = (votes: Counts) =>
    Object.fromEntries(labels.map(({ value }) => [value, votes[value] ?? 0]));
  const voted = useVotes(room).flatMap((one) => {
    const card = cards.byId.get(one.card_id);
    return card?.set === "training" ? { ...one, card, votes: inOrder(one.votes) } : [];
  });
  const disputed = voted.filter((one) => one.disputed && !one.settled);
  const inFull = disputed.length <= MOST_IN_FULL;
  const values = Object.keys(disputed[0]?.card.values ?? {}).length;
  const isOpen = view.lesson.phase === "labelling";
  return (
    <div className={styles.titled}>
      <div className={styles.title}>
        <h2>{t(disputed.length ? "disputed" : isOpen ? "vote" : "agreed")}</h2>
        <p>
          {labels.length <= 3 && labels.map(({ value }) => <LabelTag key={value} label={value} />)}
          <span>{t("voted", { count: voted.length, total: cards.training.length })}</span>
          {disputed.length > MOST_DISPUTED && (
            <span>{t("moreCards", { count: disputed.length - MOST_DISPUTED })}</span>
          )}
        </p>
      </div>
      {disputed.length ? (
        <Tiles
          items={disputed.slice(0, MOST_DISPUTED)}
          needs={inFull ? [16.5, 13 + 1.9 * values] : [5.2, 8.6]}
          most={2.2}
        >
          {({ card, votes }) => (
            <div key={card.id} className={classes(styles.disputed, inFull && styles.inFull)}>
              <CardFace card={card} size={inFull ? "full" : "small"} hideLabel />
              <LabelBar counts={votes} />
              <LabelCounts counts={votes} most={2} />
            </div>
          )}
        </Tiles>
      ) : (
        <progress
          className={styles.progress}
          aria-label={t("vote")}
          value={voted.length}
          max={cards.training.length}
        />
      )}
    </div>
  );
}

/** One card put to the class. Its label stays hidden, so as not to sway the vote. */
export function Poll(room: Room) {
  const t = useTexts();
  const { labels } = useNames();
  const id = room.view.lesson.poll_card;
  const card = room.cards.byId.get(id ?? -1);
  const votes = useVotes(room).find((one) => one.card_id === id)?.votes ?? {};
  const count = total(votes);
  const most = Object.keys(votes)
    .sort((a, b) => (votes[b] ?? 0) - (votes[a] ?? 0))
    .slice(0, MOST_LABELS);
  const shown = labels.length > MOST_LABELS ? most : labels.map(({ value }) => value);
  return (
    <div className={styles.poll}>
      <CardStand>{card && <CardFace card={card} hideLabel />}</CardStand>
      <div className={styles.tally}>
        <h2>{t("poll")}</h2>
        {shown.map((label) => (
          <div key={label}>
            <p>
              <LabelTag label={label} /> <b>{votes[label] ?? 0}</b>
            </p>
            <div style={{ width: `${(100 * (votes[label] ?? 0)) / (count || 1)}%` }}>
              <LabelBar counts={{ [label]: 1 }} />
            </div>
          </div>
        ))}
        <p role="status">{t("votes", { count })}</p>
      </div>
    </div>
  );
}
