import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    close: "Close",
    cancel: "Cancel",
    loading: "Loading…",
    retry: "Try again",
    waiting: "Waiting for the connection",
    waitingHint: "This will load by itself when the Wi-Fi is back.",
    crashed: "This page has tripped up",
    crashedHint: "Everything that was saved is safe on the server.",
    reload: "Load again",
    notANumber: "Type a number, such as 8 or 2.5.",
  },
  de: {
    close: "Schließen",
    cancel: "Abbrechen",
    loading: "Lädt …",
    retry: "Noch einmal versuchen",
    waiting: "Warten auf die Verbindung",
    waitingHint: "Das lädt von selbst, sobald das WLAN wieder da ist.",
    crashed: "Diese Seite ist gestolpert",
    crashedHint: "Alles Gespeicherte liegt sicher auf dem Server.",
    reload: "Neu laden",
    notANumber: "Hier gehört eine Zahl hin, etwa 8 oder 2,5.",
  },
});
