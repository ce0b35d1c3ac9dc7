import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    title: "The computer’s accuracy",
    depth: "Depth",
    training: "Training",
    test: "Test",
    own: "Your tree",
    peak: "best on the test",
  },
  de: {
    title: "Trefferquote des Computers",
    depth: "Tiefe",
    training: "Training",
    test: "Test",
    own: "Eigener Baum",
    peak: "im Test am besten",
  },
});
