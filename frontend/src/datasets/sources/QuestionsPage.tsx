import { Plus, Tablet, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { Form } from "../../teacher/shell/Form";
import layout from "../../teacher/shell/layout.module.css";
import { useAction } from "../../teacher/shell/queries";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { Panel } from "../../ui/Surface";
import { Checkbox } from "../../ui/Switch";
import shared from "../datasets.module.css";
import { Heading } from "../Heading";
import { useTexts as useSharedTexts } from "../texts";
import { KINDS, type Kind } from "../types";
import styles from "./sources.module.css";
import { useTexts } from "./texts";

const MAX_QUESTIONS = 30;
const MAX_ANSWERS = 30;
const MAX_LENGTH = 80;

type Question = {
  id: number;
  name: string;
  kind: Kind;
  unit: string;
  answers: string;
  ordered: boolean;
};

let made = 0;
function blank(kind: Kind): Question {
  return { id: made++, name: "", kind, unit: "", answers: "", ordered: false };
}

function answersOf({ answers }: Question): string[] {
  return answers
    .split(",")
    .map((answer) => answer.trim())
    .filter(Boolean);
}

function lacksAnswers(question: Question): boolean {
  const answers = answersOf(question);
  const different = new Set(answers.map((answer) => answer.toLowerCase())).size;
  const fit = answers.length <= MAX_ANSWERS && answers.every(({ length }) => length <= MAX_LENGTH);
  return question.kind === "category" && !(fit && different > 1 && different === answers.length);
}

/** The teacher sets the columns that the class will fill. */
export function QuestionsPage() {
  const t = useTexts();
  const s = useSharedTexts();
  const [, navigate] = useLocation();
  const [name, setName] = useState(t("ourSurvey"));
  const [questions, setQuestions] = useState(() => [blank("number"), blank("category")]);
  const [wasTried, setTried] = useState(false);
  const asked = questions.filter((question) => question.name.trim());

  const open = useAction(
    () => {
      const columns = asked.map((question) => {
        const { name, kind, unit, ordered } = question;
        return {
          name,
          kind,
          unit,
          ordered,
          categories: kind === "category" ? answersOf(question) : [],
        };
      });
      return unwrap(teacherApi.POST("/api/v1/collections/", { body: { name, columns } }));
    },
    { outdates: [["datasets"]], onSuccess: ({ id }) => navigate(`/${id}`), inForm: true },
  );

  function submit() {
    setTried(true);
    if (!asked.some(lacksAnswers)) open.mutate();
  }

  return (
    <Form action={{ ...open, mutate: submit }} className={layout.page}>
      <Heading title={t("collect")} />
      <Panel className={layout.stack}>
        <p>{t("collectIntro")}</p>
        <TextField label={s("name")} value={name} onChange={setName} maxLength={MAX_LENGTH} />
        {questions.map((question, at) => (
          <QuestionRow
            key={question.id}
            question={question}
            number={at + 1}
            showsFaults={wasTried && asked.includes(question)}
            onChange={(change) =>
              setQuestions(questions.map((q) => (q === question ? { ...q, ...change } : q)))
            }
            onRemove={() => setQuestions(questions.filter((q) => q !== question))}
          />
        ))}
        <div>
          <Button
            icon={Plus}
            isDisabled={questions.length >= MAX_QUESTIONS}
            onPress={() => setQuestions([...questions, blank("category")])}
          >
            {t("addQuestion")}
          </Button>
        </div>
      </Panel>
      <div className={shared.actions}>
        <Button
          type="submit"
          variant="primary"
          icon={Tablet}
          isDisabled={asked.length === 0 || !name.trim()}
          isPending={open.isPending}
        >
          {t("openCollection")}
        </Button>
      </div>
    </Form>
  );
}

type RowProps = {
  question: Question;
  number: number;
  showsFaults: boolean;
  onChange: (change: Partial<Question>) => void;
  onRemove: () => void;
};

function QuestionRow({ question, number, showsFaults, onChange, onRemove }: RowProps) {
  const t = useTexts();
  const s = useSharedTexts();
  return (
    <fieldset className={styles.question} aria-label={t("question", { number })}>
      <TextField
        label={t("question", { number })}
        placeholder={t(`example_${question.kind}`)}
        value={question.name}
        onChange={(name) => onChange({ name })}
        maxLength={MAX_LENGTH}
      />
      <Select
        label={t("answerKind")}
        options={KINDS.map((id) => ({ id, label: t(`answer_${id}`) }))}
        value={question.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <div>
        {question.kind === "number" && (
          <TextField
            label={s("unit")}
            value={question.unit}
            onChange={(unit) => onChange({ unit })}
            maxLength={20}
          />
        )}
        {question.kind === "category" && (
          <>
            <TextField
              label={t("answers")}
              placeholder={t("exampleAnswers")}
              value={question.answers}
              onChange={(answers) => onChange({ answers })}
              error={showsFaults && lacksAnswers(question) ? t("needsAnswers") : null}
            />
            <Checkbox isSelected={question.ordered} onChange={(ordered) => onChange({ ordered })}>
              {t("answersOrdered")}
            </Checkbox>
          </>
        )}
        {question.kind === "name" && <p className={styles.aside}>{t("nameHint")}</p>}
      </div>
      <Button variant="quiet" icon={Trash2} aria-label={t("removeQuestion")} onPress={onRemove} />
    </fieldset>
  );
}
