import { ArrowLeft, Check, PartyPopper } from "lucide-react";
import { useState } from "react";
import { unwrap } from "../api/client";
import type { Card } from "../api/types";
import { useFetched } from "../api/useFetched";
import { CardFace } from "../cards/CardFace";
import { useNames } from "../cards/deck";
import { LabelTag } from "../cards/Label";
import { useRefusal } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Empty, Failure, Loading } from "../ui/States";
import { toast } from "../ui/Toast";
import { usePupil } from "./pupil";
import styles from "./screens.module.css";
import { useTexts } from "./texts";

function useBallot() {
  const { api, view } = usePupil();
  const refusal = useRefusal();
  const { round, poll_card } = view.lesson;
  const ballot = useFetched(`${round.number} ${view.group.sample.id} ${poll_card}`, () =>
    unwrap(api.GET("/api/v1/me/ballot/")),
  );
  const [cast, setCast] = useState<Record<number, string>>({});
  const [isSending, setIsSending] = useState(false);

  /** Whether the vote was counted. */
  async function vote(card: Card, label: string): Promise<boolean> {
    setIsSending(true);
    try {
      await unwrap(api.POST("/api/v1/me/ballot/", { body: { card_id: card.id, label } }));
      setCast((cast) => ({ ...cast, [card.id]: label }));
      return true;
    } catch (error) {
      toast(refusal(error), "bad");
      return false;
    } finally {
      setIsSending(false);
    }
  }

  const votes: Record<number, string | undefined> = { ...ballot.data?.votes, ...cast };
  return { ids: ballot.data?.card_ids, error: ballot.error, votes, vote, isSending };
}

type QuestionProps = {
  card: Card;
  chosen?: string;
  isBusy: boolean;
  onVote: (label: string) => void;
};

function Question({ card, chosen, isBusy, onVote }: QuestionProps) {
  const { labels } = useNames();
  return (
    <div className={styles.ballot}>
      <div key={card.id} className={styles.dealt} aria-live="polite">
        <CardFace card={{ ...card, label: chosen ?? null }} />
      </div>
      <div className={styles.choices}>
        {labels.map(({ value }) => (
          <Button
            key={value}
            size={labels.length > 4 ? "normal" : "large"}
            aria-pressed={value === chosen}
            onPress={() => isBusy || onVote(value)}
          >
            <LabelTag label={value} />
            {value === chosen && <Check aria-hidden />}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The class labels its own cards: each pupil gets a share of them, one at a time. */
export function Voting() {
  const t = useTexts();
  const { cards } = usePupil();
  const { ids, error, votes, vote, isSending } = useBallot();
  const [turnedTo, setTurnedTo] = useState<number | null>(null);
  if (!ids) return error ? <Failure error={error} /> : <Loading />;

  const share = ids.flatMap((id) => cards.byId.get(id) ?? []);
  const firstOpen = share.findIndex(({ id }) => !votes[id]);
  const at = Math.min(share.length, turnedTo ?? (firstOpen < 0 ? share.length : firstOpen));
  const card = share[at];
  return (
    <div className={styles.page}>
      {card ? (
        <>
          <h2>{t("whichLabel")}</h2>
          <p className={styles.progress}>
            {share.map(({ id }, index) => (
              <i
                key={id}
                className={classes(votes[id] && styles.done, index === at && styles.now)}
              />
            ))}
            <span>{t("cardOf", { part: at + 1, whole: share.length })}</span>
          </p>
          <Question
            card={card}
            chosen={votes[card.id]}
            isBusy={isSending}
            onVote={async (label) => (await vote(card, label)) && setTurnedTo(at + 1)}
          />
        </>
      ) : (
        <div role="status">
          <Empty icon={PartyPopper} title={t("voted")}>
            <p>{t("votedHint")}</p>
          </Empty>
        </div>
      )}
      <Button variant="quiet" icon={ArrowLeft} isDisabled={!at} onPress={() => setTurnedTo(at - 1)}>
        {t("previousCard")}
      </Button>
    </div>
  );
}

/** The teacher has put one card to the whole class. */
export function Poll({ card }: { card: Card }) {
  const t = useTexts();
  const { ids, votes, vote, isSending } = useBallot();
  const [isDismissed, setIsDismissed] = useState(false);
  if (!ids || votes[card.id] || isDismissed) return null;
  return (
    <Dialog title={t("whichLabel")} onClose={() => setIsDismissed(true)}>
      <Question
        card={card}
        isBusy={isSending}
        onVote={async (label) => (await vote(card, label)) && toast(t("voteCounted"), "good")}
      />
    </Dialog>
  );
}
