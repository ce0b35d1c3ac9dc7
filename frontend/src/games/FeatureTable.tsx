import { Check, X } from "lucide-react";
import { useNames } from "../cards/deck";
import { useFormat } from "../i18n/format";
import styles from "./grid.module.css";
import { ThingLine } from "./ThingCard";
import { answerOf, asQuestion, type OwnQuestion, type Table, type Thing } from "./table";
import { useTexts } from "./texts";

type Props = {
  table: Table;
  onQuestion?: (question: OwnQuestion) => void;
  onCell?: (question: OwnQuestion, thing: Thing) => void;
  /** Makes buttons of the things that the group has added. */
  onThing?: (thing: Thing) => void;
};

/** A row per thing and a column per question, with N/A where nobody has answered. */
export function FeatureTable({ table, onQuestion, onCell, onThing }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();

  function cell(question: OwnQuestion, thing: Thing) {
    const answer = answerOf(question, thing.id);
    const content = (
      <>
        {answer && (answer === "yes" ? <Check aria-hidden /> : <X aria-hidden />)}
        {answer ? names.answer(answer) : t("notAsked")}
      </>
    );
    return (
      <td key={question.id} data-answer={answer ?? "none"}>
        {onCell ? (
          <button type="button" onClick={() => onCell(question, thing)}>
            {content}
            <span className="unseen">{`: ${format.text(thing.title)}, ${question.text}`}</span>
          </button>
        ) : (
          <span>{content}</span>
        )}
      </td>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.scroller} tabIndex={0} aria-label={t("featureTable")}>
      <table className={styles.grid}>
        <thead>
          <tr>
            <td />
            {table.questions.map((question) => (
              <th key={question.id} scope="col">
                {onQuestion ? (
                  <button type="button" onClick={() => onQuestion(question)}>
                    {asQuestion(question.text)}
                  </button>
                ) : (
                  <span>{asQuestion(question.text)}</span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.things.map((thing) => (
            <tr key={thing.id}>
              <th scope="row">
                {onThing && thing.added ? (
                  <button type="button" onClick={() => onThing(thing)}>
                    <ThingLine thing={thing} />
                  </button>
                ) : (
                  <ThingLine thing={thing} />
                )}
              </th>
              {table.questions.map((question) => cell(question, thing))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
