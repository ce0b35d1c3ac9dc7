import type { Language } from "../api/types";
import { FORMATS } from "./format";
import { byLanguage, useLanguage } from "./language";

type Stem<Key> = Key extends `${infer Word}_${"zero" | "one" | "other"}` ? Word : Key;
export type Values = Record<string, string | number>;
export type Translate<Key> = (key: Key, values?: Values) => string;

function translator(language: Language, texts: Record<string, string>): Translate<string> {
  const { number, plural } = FORMATS[language];
  return (key, values) => {
    const count = values?.count;
    const counted =
      typeof count === "number"
        ? (count === 0 && texts[`${key}_zero`]) || texts[`${key}_${plural(count)}`]
        : undefined;
    const text = counted ?? texts[key] ?? key;
    if (!values) return text;
    return text.replace(/{{(\w+)}}/g, (blank, name: string) => {
      const value = values[name] ?? blank;
      return typeof value === "number" ? number(value) : value;
    });
  };
}

/**
 * A folder's texts, as a hook that returns its `t`. Each language must have the English's keys.
 * `{{name}}` takes a value, and `key_one` with `key_other` (and perhaps `key_zero`) is
 * `t("key", { count })`.
 */
export function defineTexts<Key extends string>(
  texts: { en: Record<Key, string> } & Record<Language, Record<NoInfer<Key>, string>>,
): () => Translate<Stem<Key>> {
  const translators = byLanguage((language) => translator(language, texts[language]));
  return function useTexts() {
    return translators[useLanguage()] as Translate<Stem<Key>>;
  };
}
