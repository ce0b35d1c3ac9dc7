import { useSyncExternalStore } from "react";
import type { Language } from "../api/types";
import { slot } from "../sync/storage";

export const LANGUAGES: Record<Language, string> = { en: "English", de: "Deutsch" };
export const CODES = Object.keys(LANGUAGES) as Language[];

export function byLanguage<Made>(make: (language: Language) => Made): Record<Language, Made> {
  return Object.fromEntries(CODES.map((code) => [code, make(code)])) as Record<Language, Made>;
}

/** A choice lasts as long as the tab: the next class on a shared tablet starts afresh. */
const choice = slot<Language>("tab", "language");
let chosen = choice.read();
const listeners = new Set<() => void>();
const BROWSERS = CODES.find((code) => globalThis.navigator?.language.startsWith(code)) ?? "en";
let suggested: Language = BROWSERS;

function currentLanguage(): Language {
  return chosen ?? suggested;
}

/** The user's own choice, which outranks any suggestion. */
export function chooseLanguage(language: Language): void {
  chosen = language;
  choice.write(language);
  for (const listener of listeners) listener();
}

/** The language to use unless the user chose one: the lesson's, or if empty the browser's. */
export function suggestLanguage(language: Language | ""): void {
  suggested = language || BROWSERS;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, currentLanguage);
}
