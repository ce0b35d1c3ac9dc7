import { useEffect, useEffectEvent, useState } from "react";
import type { Answer } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { useNames } from "../../cards/deck";
import type { Outcome } from "../../sync/group";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import {
  type Answers,
  answerOf,
  asQuestion,
  MAX_NAME,
  MAX_QUESTION,
  type Thing,
  unfinished,
} from "../table";
import styles from "./Teaching.module.css";
import { useTexts } from "./texts";
import { useDrawn } from "./useDrawn";
import { YesOrNo } from "./YesOrNo";

/** With a name, the thing is in the table already and only lacks a question. */
export type Lesson = { answers: Answers; guess?: Thing; name?: string };

type Props = { lesson: Lesson; onTaught: (card: number) => void; onCancel: () => void };

/** As the server compares names. */
function gist(text: string): string {
  return text
    .toLowerCase()
    .replace(/[?!. ]+$/, "")
    .trim()
    .replace(/\s+/g, " ");
}

/** The pupil names the thing, and a question that tells it from the wrong guess. */
export function Teaching({ lesson: { answers, guess, name: given }, onTaught, onCancel }: Props) {
  const t = useTexts();
  const names = useNames();
  const { sync } = usePupil();
  const drawn = useDrawn();
  const { table } = drawn;
  const [typed, setTyped] = useState(given ?? "");
  const [text, setText] = useState("");
  const [isSending, setIsSending] = useState(false);
  const name = typed.trim();

  const finish = useEffectEvent(({ command, refusal }: Outcome) => {
    if (command.type !== "teach") return;
    setIsSending(false);
    const taught = sync.state.board?.table?.things.find(({ label }) => gist(label) === gist(name));
    if (!refusal) onTaught(taught?.id ?? -1);
  });
  useEffect(() => sync.onOutcome(finish), [sync]);

  function teach(answer?: Answer) {
    const ours = table.things.find(({ label }) => label === given);
    // A teammate's question may have given it a leaf of its own by now.
    if (ours && !unfinished(drawn).includes(ours)) return onTaught(ours.id);
    const unlike = guess && answer && { card: guess.id, text: text.trim(), answer };
    sync.command({ type: "teach", name, answers, unlike });
    setIsSending(true);
  }

  function whyKnown(): string | undefined {
    const known = table.things.find(({ label }) => gist(label) === gist(name));
    if (!known || given || isSending) return undefined;
    for (const question of table.questions) {
      const [theirs, ours] = [answerOf(question, known.id), answers[question.id]];
      if (!theirs || !ours || theirs === ours) continue;
      const values = { question: asQuestion(question.text), answer: names.answer(theirs) };
      return t("knownOtherwise", { name: known.label, ...values });
    }
    return t("knownAlready", { name: known.label });
  }

  const problem = whyKnown();
  const isReady = Boolean(name) && !problem && !isSending;
  return (
    <form
      className={styles.teaching}
      onSubmit={(event) => {
        event.preventDefault();
        if (!guess && isReady) teach();
      }}
    >
      <h2>{t(given ? "twoOnALeaf" : guess ? "teachMe" : "noIdea")}</h2>
      {!given && (
        <TextField
          autoFocus
          autoComplete="off"
          label={t("whatWasIt")}
          maxLength={MAX_NAME}
          error={problem}
          value={typed}
          onChange={setTyped}
        />
      )}
      {guess ? (
        <>
          <TextField
            autoComplete="off"
            label={t("tellApart", { name: name || t("yourThing"), guess: guess.label })}
            placeholder={t("guessExample")}
            maxLength={MAX_QUESTION}
            value={text}
            onChange={setText}
          />
          <p>{t("answerFor", { name: name || t("yourThing") })}</p>
          <YesOrNo isDisabled={!isReady || !text.trim()} onAnswer={teach} />
        </>
      ) : (
        <Button type="submit" variant="primary" size="large" isDisabled={!isReady}>
          {t("teachIt")}
        </Button>
      )}
      <Button variant="quiet" onPress={onCancel}>
        {t("cancel")}
      </Button>
    </form>
  );
}
