import { CardFace } from "../../cards/CardFace";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Surface";
import { useLesson } from "../lesson/context";
import { useCards } from "../lesson/queries";
import layout from "../shell/layout.module.css";
import { LabelChoice } from "./LabelChoice";
import styles from "./Labels.module.css";
import { useTexts } from "./texts";

/** The one card that is before the whole class. */
export function PollPanel({ cardId }: { cardId: number }) {
  const t = useTexts();
  const { change } = useLesson();
  const card = useCards().data?.find(({ id }) => id === cardId);
  const end = () => change({ poll_card: null });
  return (
    <Panel className={layout.tight} aria-label={t("asking")}>
      <h2>{t("asking")}</h2>
      {card && (
        <>
          <div className={styles.polled}>
            <CardFace card={card} size="small" hideLabel />
            <p className={layout.hint}>{t("askingHint")}</p>
          </div>
          <LabelChoice card={card} isOpen onSettled={end} />
        </>
      )}
      <Button variant="quiet" onPress={end}>
        {t("endPoll")}
      </Button>
    </Panel>
  );
}
