import { teacherApi, unwrap } from "../../api/client";
import type { Card } from "../../api/types";
import { useNames } from "../../cards/deck";
import { LabelBar, LabelTag } from "../../cards/Label";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { useLesson } from "../lesson/context";
import { useLessonAction } from "../lesson/queries";
import { about } from "../shell/lists";
import styles from "./Labels.module.css";
import { useTexts } from "./texts";
import { useVotes } from "./votes";

type Props = {
  card: Card;
  /** While the class decides, the card's label so far would only prejudge it. */
  isOpen?: boolean;
  onSettled?: () => void;
};

/** A button for each label, with its votes. Choosing the present label settles the card too. */
export function LabelChoice({ card, isOpen, onSettled }: Props) {
  const t = useTexts();
  const names = useNames();
  const { lesson } = useLesson();
  const votes = useVotes().get(card.id)?.votes;
  const tally = new Map(Object.entries(votes ?? {}));
  const inOrder = names.labels.map(({ value }) => [value, tally.get(value) ?? 0]);
  const settle = useLessonAction(
    async (label: string) => {
      const request = { ...about(lesson.id), body: { labels: [{ card_id: card.id, label }] } };
      await unwrap(teacherApi.PATCH("/api/v1/lessons/{id}/labels/", request));
      toast(`${names.card(card)}: ${names.label(label)}`, "good");
    },
    { onSuccess: onSettled },
  );
  return (
    <fieldset className={styles.choice} aria-label={t("labelOf", { name: names.card(card) })}>
      {votes && <LabelBar counts={Object.fromEntries(inOrder)} />}
      {names.labels.map(({ value }) => (
        <Button
          key={value}
          aria-pressed={isOpen ? undefined : value === card.label}
          isPending={settle.isPending}
          onPress={() => settle.mutate(value)}
        >
          <LabelTag label={value} />
          {votes && (
            <span className={styles.votes}>{t("votes", { count: tally.get(value) ?? 0 })}</span>
          )}
        </Button>
      ))}
    </fieldset>
  );
}
