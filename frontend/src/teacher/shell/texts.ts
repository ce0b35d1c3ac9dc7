import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    lessons: "Lessons",
    classes: "Classes",
    datasets: "Datasets",
    account: "Account",
    cancel: "Cancel",
    labelling: "Voting on labels",
    building: "Building",
    revealed: "Revealed",
    closed: "Ended",
    archived: "Archived",
  },
  de: {
    lessons: "Stunden",
    classes: "Klassen",
    datasets: "Datensätze",
    account: "Konto",
    cancel: "Abbrechen",
    labelling: "Abstimmung",
    building: "Bauphase",
    revealed: "Aufgedeckt",
    closed: "Beendet",
    archived: "Archiviert",
  },
});
