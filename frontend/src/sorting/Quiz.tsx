import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import type { Answer, Gap, Side } from "../api/types";
import { useNames } from "../cards/deck";
import { LabelMark } from "../cards/Label";
import { total } from "../tree/paths";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Select } from "../ui/Select";
import styles from "./Quiz.module.css";
import { useTexts } from "./texts";

export type Guess = { label: string | null; errors: number };
type Verdict = "pickLabel" | "wrongLabel" | "wrongCount" | "sideRight";

const NO_GUESS: Guess = { label: null, errors: 0 };
const TRIES_BEFORE_HELP = 2;
const MOST_BUTTONS = 3;

/** Any label of a tie is right, and an empty side asks nothing. */
export function verdictOn({ label, errors }: Guess, side: Side): Verdict {
  if (total(side.counts) === 0) return "sideRight";
  if (label === null) return "pickLabel";
  if (side.counts[label] !== side.counts[side.label]) return "wrongLabel";
  return errors === side.errors ? "sideRight" : "wrongCount";
}

type Attempt = {
  about?: string;
  guesses: Record<Answer, Guess>;
  verdicts: Partial<Record<Answer, Verdict>>;
  tries: number;
};

const UNTRIED: Attempt = { guesses: { yes: NO_GUESS, no: NO_GUESS }, verdicts: {}, tries: 0 };

type Props = {
  /** The quiz starts afresh when this changes. As a key, it would be rebuilt at every gap. */
  about: string;
  outcome: Gap | undefined;
  countable: boolean;
  onDone: (solved: boolean) => void;
};

/** The first level of help: pupils take each side's majority and count its errors themselves. */
export function Quiz({ about, outcome, countable, onDone }: Props) {
  const t = useTexts();
  const [attempt, setAttempt] = useState(UNTRIED);
  const { guesses, verdicts, tries } = attempt.about === about ? attempt : UNTRIED;
  if (!outcome) return <div className={styles.quiz} />;

  const check = () => {
    const yes = verdictOn(guesses.yes, outcome.yes);
    const no = verdictOn(guesses.no, outcome.no);
    if (yes === "sideRight" && no === "sideRight") return onDone(true);
    const isWhole = yes !== "pickLabel" && no !== "pickLabel";
    setAttempt({ about, guesses, verdicts: { yes, no }, tries: tries + Number(isWhole) });
  };

  const side = (name: Answer) => (
    <SideQuiz
      name={name}
      side={outcome[name]}
      countable={countable}
      guess={guesses[name]}
      verdict={verdicts[name]}
      onGuess={(guess) =>
        setAttempt({
          about,
          guesses: { ...guesses, [name]: guess },
          verdicts: { ...verdicts, [name]: undefined },
          tries,
        })
      }
    />
  );
  return (
    <div className={styles.quiz}>
      {side("yes")}
      {side("no")}
      <div className={styles.buttons}>
        <Button variant="primary" onPress={check}>
          {t("check")}
        </Button>
        {tries >= TRIES_BEFORE_HELP && (
          <Button variant="quiet" onPress={() => onDone(false)}>
            {t("showMe")}
          </Button>
        )}
      </div>
    </div>
  );
}

type SideProps = {
  name: Answer;
  side: Side;
  countable: boolean;
  guess: Guess;
  verdict: Verdict | undefined;
  onGuess: (guess: Guess) => void;
};

function SideQuiz({ name, side, countable, guess, verdict, onGuess }: SideProps) {
  const t = useTexts();
  const names = useNames();
  const size = total(side.counts);
  const labels = Object.keys(side.counts);
  const count = (errors: number) =>
    onGuess({ ...guess, errors: Math.min(Math.max(errors, 0), size) });
  const option = (id: string) => ({
    id,
    label: names.label(id) + (countable ? "" : ` (${names.cards(side.counts[id] ?? 0)})`),
  });

  return (
    <fieldset className={classes(styles.side, styles[name])} aria-label={t(`${name}Side`)}>
      <p role="status" className={styles.prompt} data-verdict={verdict}>
        {verdict ? (
          t(verdict)
        ) : (
          <>
            <b>{t(name)}:</b> {size === 0 ? names.cards(0) : t("mostAre")}
          </>
        )}
      </p>
      {!countable && labels.length > MOST_BUTTONS && names.cards(size)}
      {size > 0 && labels.length > MOST_BUTTONS && (
        <Select
          label={t("mostAre")}
          hideLabel
          options={[
            { id: "", label: t("choose"), isDisabled: true },
            ...labels.filter((label) => side.counts[label]).map(option),
          ]}
          value={guess.label ?? ""}
          onChange={(label) => onGuess({ ...guess, label })}
        />
      )}
      {size > 0 && labels.length <= MOST_BUTTONS && (
        <div className={styles.labels}>
          {labels.map((label) => (
            <button
              key={label}
              type="button"
              aria-pressed={label === guess.label}
              onClick={() => onGuess({ ...guess, label })}
            >
              <LabelMark label={label} /> {!countable && <b>{side.counts[label]} </b>}
              {names.label(label)}
            </button>
          ))}
        </div>
      )}
      {size > 0 && (
        <div className={styles.count}>
          <span>{t("howManyWrong")}</span>
          <Button icon={Minus} aria-label={t("fewer")} onPress={() => count(guess.errors - 1)} />
          <input
            aria-label={t("howManyWrong")}
            inputMode="numeric"
            autoComplete="off"
            value={guess.errors}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => count(Number(target.value.replace(/\D/g, "")))}
          />
          <Button icon={Plus} aria-label={t("more")} onPress={() => count(guess.errors + 1)} />
        </div>
      )}
    </fieldset>
  );
}
