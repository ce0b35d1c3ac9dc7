import type { ApiError } from "../api/client";
import { defineTexts } from "../i18n/texts";

const en = {
  too_many_features: "A printed card holds 30 features. Offer fewer under Rules.",
  searching: "The best tree is still being searched for. Try again in a few seconds.",
  lesson_too_large: "A lesson file may have 25 MB at most.",
  not_a_lesson_file: "This is not a whole Treeroom lesson file.",
  newer_lesson_file: "This lesson comes from a newer Treeroom. This server needs an update first.",
  no_roster_header: "The roster needs a header row with the columns “Group” and “Name”.",
  empty_roster: "The roster has no row below its header.",
  long_roster: "A roster may have 2,000 rows at most.",
  no_group: "Row {{row}} has a name but no group.",
  name_too_long: "Row {{row}}: a pupil’s name may have 32 characters, and a group’s 80.",
  twice_in_group:
    "Row {{row}}: this group already has a “{{name}}”. Add an initial to one of them.",
  bad_lesson_file: "This lesson file is damaged (at “{{field}}”). Ask for a fresh export.",
};

const useTexts = defineTexts({
  en,
  de: {
    too_many_features: "Auf eine Karte passen 30 Merkmale. Bieten Sie unter Regeln weniger an.",
    searching: "Der beste Baum wird noch gesucht. Versuchen Sie es in ein paar Sekunden wieder.",
    lesson_too_large: "Eine Stundendatei darf höchstens 25 MB haben.",
    not_a_lesson_file: "Das ist keine vollständige Stundendatei von Treeroom.",
    newer_lesson_file:
      "Diese Stunde stammt aus einem neueren Treeroom. Der Server braucht ein Update.",
    no_roster_header: "Die Liste braucht eine Kopfzeile mit den Spalten „Gruppe“ und „Name“.",
    empty_roster: "Die Liste hat keine Zeile unter ihrer Kopfzeile.",
    long_roster: "Eine Namensliste darf höchstens 2000 Zeilen haben.",
    no_group: "In Zeile {{row}} steht ein Name, aber keine Gruppe.",
    name_too_long: "Zeile {{row}}: Ein Name darf 32 Zeichen haben, ein Gruppenname 80.",
    twice_in_group:
      "Zeile {{row}}: In dieser Gruppe gibt es „{{name}}“ schon. Ergänzen Sie einen Anfangsbuchstaben.",
    bad_lesson_file:
      "Diese Stundendatei ist beschädigt (bei „{{field}}“). Bitten Sie um eine neue.",
  },
});

/** Words for a refusal that concerns a printout or an import, and null for any other failure. */
export function useFileRefusal(): (error: unknown) => string | null {
  const t = useTexts();
  return (error) => {
    const { code = "", details = {} } = (error ?? {}) as Partial<ApiError>;
    const { row, name, field } = details;
    const where = { row: String(row), name: String(name), field: String(field) };
    return Object.hasOwn(en, code) ? t(code as keyof typeof en, where) : null;
  };
}
