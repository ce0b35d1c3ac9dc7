import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    cardOf: "Card {{number}} of {{total}}",
    cards_one: "{{count}} mystery card",
    cards_other: "{{count}} mystery cards",
    known: "A known kind",
    new: "A new kind",
    computerOf: "Computer of {{name}}",
  },
  de: {
    cardOf: "Karte {{number}} von {{total}}",
    cards_one: "{{count}} Rätselkarte",
    cards_other: "{{count}} Rätselkarten",
    known: "Eine bekannte Sorte",
    new: "Eine neue Sorte",
    computerOf: "Computer von {{name}}",
  },
});
