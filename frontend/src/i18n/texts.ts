import { createInstance } from "i18next";
import type { Language } from "../api/types";
import { FORMATS } from "./format";
import { useLanguage } from "./language";

const i18next = createInstance();
i18next.init({
  initAsync: false,
  resources: {},
  fallbackLng: "en",
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});

type Stem<Key> = Key extends `${infer Word}_${"zero" | "one" | "other"}` ? Word : Key;
export type Values = Record<string, string | number>;
export type Translate<Key> = (key: Key, values?: Values) => string;

let namespaces = 0;

/**
 * A folder's texts, as a hook that returns its `t`. The German must have the English's keys.
 * `{{name}}` takes a value, and `key_one` with `key_other` is `t("key", { count })`.
 */
export function defineTexts<Key extends string>(texts: {
  en: Record<Key, string>;
  de: Record<NoInfer<Key>, string>;
}): () => Translate<Stem<Key>> {
  const ns = String(namespaces++);

  function translator(lng: Language): Translate<Stem<Key>> {
    i18next.addResourceBundle(lng, ns, texts[lng]);
    const plain = new Map<string, string>();
    return (key, values) => {
      // A drag asks for the same fixed texts sixty times a second.
      if (!values) {
        const text = plain.get(key as string) ?? i18next.t(key as string, { lng, ns });
        plain.set(key as string, text);
        return text;
      }
      const replace = Object.fromEntries(
        Object.entries(values).map(([name, value]) => [
          name,
          typeof value === "number" ? FORMATS[lng].number(value) : value,
        ]),
      );
      const count = typeof values.count === "number" ? values.count : undefined;
      return i18next.t(key as string, { lng, ns, count, replace });
    };
  }

  const translators = { en: translator("en"), de: translator("de") };
  return function useTexts() {
    return translators[useLanguage()];
  };
}
