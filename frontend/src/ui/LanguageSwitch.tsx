import { Languages } from "lucide-react";
import { chooseLanguage, LANGUAGES, useLanguage } from "../i18n/language";
import { Button } from "./Button";

/** Offers the other language, in that language. */
export function LanguageSwitch() {
  const other = useLanguage() === "en" ? "de" : "en";
  return (
    <Button variant="quiet" icon={Languages} onPress={() => chooseLanguage(other)}>
      <span lang={other}>{LANGUAGES[other]}</span>
    </Button>
  );
}
