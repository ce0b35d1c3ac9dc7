import { Languages } from "lucide-react";
import { CODES, chooseLanguage, LANGUAGES, useLanguage } from "../i18n/language";
import { Button } from "./Button";

/** Offers the next language, in that language. */
export function LanguageSwitch() {
  const other = CODES[CODES.indexOf(useLanguage()) + 1] ?? "en";
  return (
    <Button variant="quiet" icon={Languages} onPress={() => chooseLanguage(other)}>
      <span lang={other}>{LANGUAGES[other]}</span>
    </Button>
  );
}
