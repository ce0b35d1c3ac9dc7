import { createContext, type ReactNode, useContext, useMemo } from "react";
import type { Answer, Card, Counts, Feature, Label, Question, Value } from "../api/types";
import { type Format, useFormat } from "../i18n/format";
import { answersOf } from "./answers";
import { marksFor, NO_MARK } from "./marks";
import { useTexts } from "./texts";

/** What it takes to name and draw a lesson's cards and trees. */
export type Deck = { features: readonly Feature[]; labels: readonly Label[] };

export function naming({ features, labels }: Deck, format: Format, t: ReturnType<typeof useTexts>) {
  const featureNamed = new Map(features.map((feature) => [feature.name, feature]));
  const labelTitles = new Map(labels.map((label) => [label.value, label.title]));
  const marks = marksFor([...labelTitles.keys()]);
  const answers = new Map(features.map(({ name, categories }) => [name, answersOf(categories)]));

  const word = (text: string) => (text === "yes" || text === "no" ? t(text) : text);
  const feature = (name: string) => format.text(featureNamed.get(name)?.title) || name;
  const label = (value: string) => format.text(labelTitles.get(value)) || word(value);

  function value(name: string, value: Value | undefined): string {
    const about = featureNamed.get(name);
    if (value === null || value === undefined) return t("missing");
    if (typeof value === "string") {
      return (
        format.text(about?.value_titles[value]) || word(answers.get(name)?.get(value) ?? value)
      );
    }
    return format.number(value) + (about?.unit ? `\u00a0${about.unit}` : "");
  }

  /** Which answer of a yes-or-no feature a question asks for. A game's are in no deck. */
  function askedFor({ feature, values }: Question): Answer | undefined {
    if (values?.length !== 1) return undefined;
    const categories = featureNamed.get(feature)?.categories ?? [];
    return answersOf([...categories, ...values]).get(values[0] as string);
  }

  /** A survey's column is a question already, and leads into its answer with a colon. */
  const lead = (name: string) => feature(name).replace(/\?$/, ":");

  /** "Fat is at most 8 g", or for the no side "Fat is more than 8 g". */
  function condition(question: Question, answer: Answer = "yes"): string {
    const { feature: name, threshold, values } = question;
    const title = feature(name);
    const context = title.endsWith("?") ? "Asked" : "";
    if (!values) {
      return t(`${answer === "yes" ? "atMost" : "above"}${context}`, {
        feature: lead(name),
        value: value(name, threshold),
      });
    }
    const asked = askedFor(question);
    if (asked) {
      return `${title}${title.endsWith("?") ? "" : ":"} ${t(asked === answer ? "yes" : "no")}`;
    }
    const named = values.map((each) => value(name, each));
    return t(`${answer === "yes" ? "is" : "isNot"}${context}`, {
      feature: lead(name),
      values: format.list(named, "or") || t("nothing"),
    });
  }

  /** "Fat ≤ 8 g?", "Colour is red or green?", "Enough snow?" */
  function question(question: Question): string {
    const title = feature(question.feature);
    if (!question.values)
      return `${lead(question.feature)} ≤\u00a0${value(question.feature, question.threshold)}?`;
    if (askedFor(question) === "yes") return title.replace(/\??$/, "?");
    return `${condition(question)}?`;
  }

  return {
    features,
    labels,
    featureNamed,
    feature,
    /** With its unit. */
    value,
    label,
    question,
    condition,
    mark: (label: string | null | undefined) => marks.get(label ?? "") ?? NO_MARK,
    answer: (answer: Answer) => t(answer),
    card: (card: Pick<Card, "id" | "caption">) =>
      format.text(card.caption) || t("card", { number: String(card.id + 1) }),
    cards: (count: number) => t("cards", { count }),
    /** "4 × recommended, 1 × not recommended", for screen readers. */
    counts: (counts: Counts) =>
      Object.entries(counts)
        .filter(([, count]) => count)
        .map(([value, count]) => `${format.number(count)} × ${label(value)}`)
        .join(", ") || t("cards", { count: 0 }),
  };
}

export type Names = ReturnType<typeof naming>;

const NamesContext = createContext<Names | null>(null);

export function DeckProvider({ deck, children }: { deck: Deck; children: ReactNode }) {
  const format = useFormat();
  const t = useTexts();
  const { features, labels } = deck;
  const names = useMemo(
    () => naming({ features, labels }, format, t),
    [features, labels, format, t],
  );
  return <NamesContext value={names}>{children}</NamesContext>;
}

/** Words and marks for the features, values, labels and questions of the deck in hand. */
export function useNames(): Names {
  const names = useContext(NamesContext);
  if (!names) throw new Error("Cards and trees are drawn inside a DeckProvider.");
  return names;
}
