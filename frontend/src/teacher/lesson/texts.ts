import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    gone: "This lesson has been deleted, or is not one of yours.",
    toLessons: "To the lessons",
    joining: "Joining",
    pupilsOpen: "Pupils open",
    andEnter: "and enter",
    qrCode: "QR code that joins this lesson",
    joiningLocked: "Joining is locked",
    openProjector: "Open the projector",
    reveal: "Reveal",
  },
  de: {
    gone: "Diese Stunde wurde gelöscht oder gehört nicht zu Ihren.",
    toLessons: "Zu den Stunden",
    joining: "Beitreten",
    pupilsOpen: "Die Klasse öffnet",
    andEnter: "und tippt",
    qrCode: "QR-Code zum Beitreten",
    joiningLocked: "Beitritt gesperrt",
    openProjector: "Beamer öffnen",
    reveal: "Aufdecken",
  },
});
