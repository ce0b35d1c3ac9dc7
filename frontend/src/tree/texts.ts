import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    tree: "Decision tree",
    start: "Start",
    leaf: "Leaf",
    undecided: "undecided",
    tie: "tie",
    chosen: "set by hand",
  },
  de: {
    tree: "Entscheidungsbaum",
    start: "Start",
    leaf: "Blatt",
    undecided: "noch offen",
    tie: "Patt",
    chosen: "selbst gesetzt",
  },
});
