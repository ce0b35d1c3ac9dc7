import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    connecting: "Connecting…",
    live: "Connected",
    polling: "Slow connection",
    busy: "Server is busy",
    offline: "Offline",
  },
  de: {
    connecting: "Verbindet …",
    live: "Verbunden",
    polling: "Langsame Verbindung",
    busy: "Server ausgelastet",
    offline: "Offline",
  },
});
