import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    yes: "yes",
    no: "no",
    missing: "no value",
    card: "Card {{number}}",
    is: "{{feature}} is {{values}}",
    isNot: "{{feature}} is not {{values}}",
    atMost: "{{feature}} is at most {{value}}",
    above: "{{feature}} is more than {{value}}",
    nothing: "nothing",
    cards_one: "{{count}} card",
    cards_other: "{{count}} cards",
  },
  de: {
    yes: "ja",
    no: "nein",
    missing: "kein Wert",
    card: "Karte {{number}}",
    is: "{{feature}} ist {{values}}",
    isNot: "{{feature}} ist nicht {{values}}",
    atMost: "{{feature}} höchstens {{value}}",
    above: "{{feature}} mehr als {{value}}",
    nothing: "nichts",
    cards_one: "{{count}} Karte",
    cards_other: "{{count}} Karten",
  },
});
