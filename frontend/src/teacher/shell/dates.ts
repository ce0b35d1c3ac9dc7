import { useLanguage } from "../../i18n/language";

/** Writes a moment's day, with the month as a word, which no country misreads. */
export function useDay(): (moment: string) => string {
  const language = useLanguage();
  return (moment) => new Date(moment).toLocaleDateString(language, { dateStyle: "long" });
}
