import { useState } from "react";
import type { Language } from "../api/types";
import { useLanguage } from "../i18n/language";
import { slot } from "../sync/storage";

export type Paper = "a4" | "letter";
export type Printing = { paper: Paper; language: Language };

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|PR|DO|SV|NI|BZ)\b/;
const remembered = slot<Paper>("device", "paper");

/** The paper last chosen on this device, or else that of the browser's country. */
export function usePrinting(lessonLanguage: Language | "" = "") {
  const usual = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const [paper, setPaper] = useState<Paper>(remembered.read() ?? usual);
  const [chosen, setLanguage] = useState<Language | "">(lessonLanguage);
  const onScreen = useLanguage();
  const printing: Printing = { paper, language: chosen || onScreen };
  function choosePaper(paper: Paper) {
    remembered.write(paper);
    setPaper(paper);
  }
  return { printing, choosePaper, setLanguage };
}
