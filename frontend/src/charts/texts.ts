import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    title: "Accuracy by depth",
    depth: "Depth",
    training: "Training",
    test: "Test",
    own: "Your tree",
    peak: "best on the test",
  },
  de: {
    title: "Trefferquote je Tiefe",
    depth: "Tiefe",
    training: "Training",
    test: "Test",
    own: "Eigener Baum",
    peak: "im Test am besten",
  },
});
