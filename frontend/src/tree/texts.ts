import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    tree: "Decision tree",
    start: "Start",
    leaf: "Leaf",
    undecided: "undecided",
    tie: "tie",
    chosen: "set by hand",
    empty: "no cards",
    folded_one: "{{count}} more question",
    folded_other: "{{count}} more questions",
  },
  de: {
    tree: "Entscheidungsbaum",
    start: "Start",
    leaf: "Blatt",
    undecided: "noch offen",
    tie: "Gleichstand",
    chosen: "selbst gesetzt",
    empty: "keine Karte",
    folded_one: "{{count}} weitere Frage",
    folded_other: "{{count}} weitere Fragen",
  },
});
