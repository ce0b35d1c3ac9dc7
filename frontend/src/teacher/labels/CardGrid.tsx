import { Vote } from "lucide-react";
import { useState } from "react";
import type { Card } from "../../api/types";
import { CardFace } from "../../cards/CardFace";
import { useNames } from "../../cards/deck";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { useLesson } from "../lesson/context";
import layout from "../shell/layout.module.css";
import { LabelChoice } from "./LabelChoice";
import styles from "./Labels.module.css";
import { useTexts } from "./texts";
import { useVotes } from "./votes";

const AT_A_TIME = 120;

type DialogProps = { card: Card; mayAsk: boolean; onClose: () => void };

function CardDialog({ card, mayAsk, onClose }: DialogProps) {
  const t = useTexts();
  const { change } = useLesson();
  const ask = (
    <Button
      icon={Vote}
      onPress={() => change({ poll_card: card.id }).then((ok) => ok && onClose())}
    >
      {t("ask")}
    </Button>
  );
  return (
    <Dialog title={useNames().card(card)} onClose={onClose} actions={mayAsk && ask}>
      <CardFace card={card} className={styles.opened} />
      <LabelChoice card={card} onSettled={onClose} />
    </Dialog>
  );
}

/** Cards that open on a tap. A sealed one cannot be put to the class. */
export function CardGrid({ cards, areSealed }: { cards: Card[]; areSealed?: boolean }) {
  const t = useTexts();
  const names = useNames();
  const { phase } = useLesson().lesson;
  const votes = useVotes();
  // The class may be looking, and a starting label would sway its vote.
  const isOpen = ({ id, set }: Card) =>
    phase === "labelling" && set === "training" && !votes.get(id)?.settled;
  const [sought, seek] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  const [openId, open] = useState<number | null>(null);
  const words = sought.trim().toLowerCase();
  const found = words
    ? cards.filter((card) => names.card(card).toLowerCase().includes(words))
    : cards;
  const opened = cards.find(({ id }) => id === openId);
  return (
    <div className={layout.stack}>
      {cards.length > AT_A_TIME && (
        <TextField type="search" label={t("find")} value={sought} onChange={seek} />
      )}
      <div className={styles.grid}>
        {found.slice(0, shown).map((card) => (
          <button key={card.id} type="button" aria-haspopup="dialog" onClick={() => open(card.id)}>
            <CardFace card={card} size="small" hideLabel={isOpen(card)} />
          </button>
        ))}
      </div>
      {found.length === 0 && <p>{t("noMatch")}</p>}
      {found.length > shown && (
        <Button onPress={() => setShown(shown + AT_A_TIME)}>
          {t("more", { left: found.length - shown })}
        </Button>
      )}
      {opened && <CardDialog card={opened} mayAsk={!areSealed} onClose={() => open(null)} />}
    </div>
  );
}
