import { Lightbulb, Split } from "lucide-react";
import type { FormEvent } from "react";
import { usePupil } from "../../board/pupil";
import { stepsTo } from "../../tree/paths";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { answerOf, asQuestion, MAX_QUESTION, type OwnQuestion, passing } from "../table";
import styles from "./game.module.css";
import { useTexts } from "./texts";
import { useDrawn } from "./useDrawn";

type Props = {
  path: string;
  typed: string;
  onType: (text: string) => void;
  onAsk: (text: string) => void;
};

/** A new question, or one of the group's ideas that has not been asked on the way here. */
export function QuestionChoice({ path, typed, onType, onAsk }: Props) {
  const t = useTexts();
  const { sync } = usePupil();
  const { tree, table } = useDrawn();
  const above = stepsTo(tree, `${path}y`).map(({ question }) => question.feature);
  const pile = passing(table, path);
  const cannotSplit = (question: OwnQuestion) => {
    const answers = new Set(pile.map(({ id }) => answerOf(question, id)));
    return answers.size === 1 && !answers.has(null);
  };
  const ideas = table.questions.filter((one) => !above.includes(one.text) && !cannotSplit(one));
  const text = typed.trim();

  function ask(event: FormEvent) {
    event.preventDefault();
    if (text) onAsk(text);
    onType("");
  }

  function note() {
    sync.command({ type: "idea", text });
    onType("");
  }

  return (
    <form className={styles.choice} onSubmit={ask}>
      <TextField
        hideLabel
        label={t("yourQuestion")}
        placeholder={t("questionExample")}
        autoComplete="off"
        maxLength={MAX_QUESTION}
        value={typed}
        onChange={onType}
      />
      <div className={styles.row}>
        <Button icon={Lightbulb} isDisabled={!text} onPress={note}>
          {t("noteIdea")}
        </Button>
        <Button type="submit" variant="primary" icon={Split} isDisabled={!text}>
          {t("askIt")}
        </Button>
      </div>
      {ideas.length > 0 && (
        <fieldset className={styles.ideas}>
          <legend>{t("ideas")}</legend>
          {ideas.map(({ id, text }) => (
            <Button key={id} onPress={() => onAsk(text)}>
              {asQuestion(text)}
            </Button>
          ))}
        </fieldset>
      )}
    </form>
  );
}
