import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    lessons: "Lessons",
    carryOn: "Carry on",
    allLessons: "All lessons, by class",
    startOne: "Start a lesson",
    ages: "Ages {{from}}–{{to}}",
    minutes: "{{minutes}} min",
    ownData: "Your own data",
    ownDataAim: "Upload a table, collect one with the class, or pick another dataset.",
  },
  de: {
    lessons: "Stunden",
    carryOn: "Weitermachen",
    allLessons: "Alle Stunden, nach Klassen",
    startOne: "Eine Stunde starten",
    ages: "{{from}}–{{to}} Jahre",
    minutes: "{{minutes}} Min.",
    ownData: "Eigene Daten",
    ownDataAim:
      "Eine Tabelle hochladen, mit der Klasse Daten sammeln oder einen anderen Datensatz wählen.",
  },
});
