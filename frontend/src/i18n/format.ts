import type { Language, Text } from "../api/types";
import { byLanguage, useLanguage } from "./language";

const THIN_SPACE = "\u202f";

function formatsFor(language: Language) {
  const exact = new Intl.NumberFormat(language, { maximumSignificantDigits: 21 });
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const finePercent = new Intl.NumberFormat(language, {
    style: "percent",
    minimumFractionDigits: 1,
  });
  const gain = new Intl.NumberFormat(language, { minimumFractionDigits: 3 });
  const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });
  const plurals = new Intl.PluralRules(language);
  const lists = {
    and: new Intl.ListFormat(language, { type: "conjunction" }),
    or: new Intl.ListFormat(language, { type: "disjunction" }),
  };

  /** Every digit, so a threshold shown is the threshold used. `parseNumber` reads it back. */
  function number(value: number): string {
    // A drag asks for a dozen counts a frame, and Intl is slow.
    if (Number.isInteger(value) && Math.abs(value) < 10_000) return String(value);
    // Most numbers have no thousands, and taking them apart is slower still.
    if (Math.abs(value) < 1000) return exact.format(value);
    // Points and commas both mean decimals when typed, so thousands are set apart by a space.
    const group = Math.abs(value) < 10_000 ? "" : THIN_SPACE;
    return exact
      .formatToParts(value)
      .map((part) => (part.type === "group" ? group : part.value))
      .join("");
  }

  return {
    language,
    number,
    /** For derived figures such as Gini; never for a threshold or a card's value. */
    rounded: (value: number, decimals = 2) => number(Number(value.toFixed(decimals))),
    percent: (share: number) => percent.format(share),
    finePercent: (share: number) => finePercent.format(share),
    /** Always three decimals, so that a column of them can be compared by eye. */
    gain: (value: number) => gain.format(Math.max(0, value)),
    plural: (count: number) => plurals.select(count),
    time: (moment: string | Date) => clock.format(new Date(moment)),
    list: (items: readonly string[], joiner: "and" | "or" = "and") => lists[joiner].format(items),
    /** A text from the server, in the other language where ours is lacking. */
    text: (text: Text | null | undefined) => text?.[language] || text?.en || text?.de || "",
  };
}

export type Format = ReturnType<typeof formatsFor>;

export const FORMATS = byLanguage(formatsFor);

export function useFormat(): Format {
  return FORMATS[useLanguage()];
}

/** A number as typed, with a decimal point or comma; null for anything else. */
export function parseNumber(typed: string): number | null {
  const plain = typed.replace(/\s/g, "").replace("−", "-").replace(",", ".");
  const value = Number(plain);
  return /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(plain) && Number.isFinite(value) ? value : null;
}
