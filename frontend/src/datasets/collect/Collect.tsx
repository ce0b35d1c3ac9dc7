import { CircleAlert, Plus, Send } from "lucide-react";
import { type FormEvent, useState } from "react";
import { ApiError, pupilApi, unwrap } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { CardFace } from "../../cards/CardFace";
import { DeckProvider, useNames } from "../../cards/deck";
import { useFormat } from "../../i18n/format";
import { useRefusal } from "../../i18n/refusals";
import { randomId } from "../../sync/outbox";
import { Button } from "../../ui/Button";
import { NumberField, TextField } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { Empty, Failure, Loading } from "../../ui/States";
import { Notice, Panel } from "../../ui/Surface";
import { Title } from "../../ui/Title";
import { cardOf, deckOf } from "../deck";
import { focusesFault } from "../faults";
import type { Column, Values } from "../types";
import styles from "./collect.module.css";
import { useTexts } from "./texts";

const LARGEST = 1e12;

type Props = { code: string; onLeave: () => void };

/** The tablet's side of a collection: a form that makes one card after another. */
export function Collect({ code, onLeave }: Props) {
  const t = useTexts();
  const { data: form, error } = useFetched(code, () =>
    unwrap(pupilApi().GET("/api/v1/collect/{code}/", { params: { path: { code } } })),
  );
  const [sent, setSent] = useState<Values | null>(null);
  const back = (
    <Button variant="quiet" onPress={onLeave}>
      {t("leave")}
    </Button>
  );

  if (!form) {
    if (!error) return <Loading />;
    const isUnknown = error instanceof ApiError && error.code === "unknown_code";
    return (
      <>
        {isUnknown ? <Empty title={t("unknownCode")} /> : <Failure error={error} />}
        {back}
      </>
    );
  }
  return (
    <DeckProvider deck={deckOf(form.columns)}>
      <Panel className={styles.sheet}>
        {sent ? (
          <div className={styles.thanks}>
            <Title>{t("thanks")}</Title>
            <SentCard values={sent} columns={form.columns} />
            <Button variant="primary" size="large" icon={Plus} onPress={() => setSent(null)}>
              {t("another")}
            </Button>
          </div>
        ) : (
          <CardForm code={code} {...form} onSent={setSent} />
        )}
      </Panel>
      {back}
    </DeckProvider>
  );
}

function SentCard({ values, columns }: { values: Values; columns: Column[] }) {
  const t = useTexts();
  const card = cardOf({ row: 0, values }, columns);
  return <CardFace card={{ ...card, caption: card.caption ?? { en: t("yourCard") } }} />;
}

type FormProps = {
  code: string;
  name: string;
  columns: Column[];
  onSent: (values: Values) => void;
};

function CardForm({ code, name, columns, onSent }: FormProps) {
  const t = useTexts();
  const refusal = useRefusal();
  // One id for all tries, so that a lost answer does not double the card.
  const [id] = useState(randomId);
  const [values, setValues] = useState<Values>({});
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [wasReminded, setReminded] = useState(false);

  function explain(error: unknown): string {
    const code = error instanceof ApiError ? error.code : "";
    if (code === "unknown_code" || code === "collection_full") return t("over");
    return /^(unknown_|not_a_number)/.test(code) ? t("changed") : refusal(error);
  }

  async function send(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isSending || focusesFault(event.currentTarget)) return;
    const count = columns.filter(({ name }) => String(values[name] ?? "").trim() === "").length;
    if (count === columns.length) return setProblem(t("empty"));
    if (count > 0 && !wasReminded) {
      setReminded(true);
      return setProblem(t("unanswered", { count }));
    }
    setSending(true);
    const request = { params: { path: { code } }, body: { id, values } };
    await unwrap(pupilApi().POST("/api/v1/collect/{code}/", request)).then(
      () => onSent(values),
      (error) => setProblem(explain(error)),
    );
    setSending(false);
  }

  return (
    <form onSubmit={send}>
      <Title>{name}</Title>
      <p>{t("intro")}</p>
      {columns.map((column) => (
        <Answer
          key={column.name}
          column={column}
          value={values[column.name] ?? null}
          onChange={(value) => {
            setValues({ ...values, [column.name]: value });
            setProblem(null);
          }}
        />
      ))}
      {problem && (
        <Notice tone="warn" icon={CircleAlert}>
          {problem}
        </Notice>
      )}
      <Button type="submit" variant="primary" size="large" icon={Send} isPending={isSending}>
        {t("send")}
      </Button>
    </form>
  );
}

type AnswerProps = {
  column: Column;
  value: Values[string];
  onChange: (value: Values[string]) => void;
};

function Answer({ column, value, onChange }: AnswerProps) {
  const t = useTexts();
  const names = useNames();
  const label = useFormat().text(column.title) || column.name;
  if (column.kind === "number") {
    const number = typeof value === "number" ? value : null;
    const error = Math.abs(number ?? 0) > LARGEST ? t("tooLarge") : null;
    return <NumberField {...{ label, error, onChange }} unit={column.unit} value={number} />;
  }
  const text = typeof value === "string" ? value : null;
  if (column.kind === "name") {
    return (
      <TextField {...{ label, onChange }} value={text ?? ""} maxLength={80} autoComplete="off" />
    );
  }
  return (
    <div className={styles.choice}>
      <b>{label}</b>
      <Segmented
        look="chips"
        {...{ label, onChange }}
        options={column.categories.map((id) => ({ id, label: names.value(column.name, id) }))}
        value={text}
      />
    </div>
  );
}
