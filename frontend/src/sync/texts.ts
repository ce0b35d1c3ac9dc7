import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    connecting: "Connecting…",
    live: "Connected",
    polling: "Slow connection",
    offline: "Offline",
  },
  de: {
    connecting: "Verbindet …",
    live: "Verbunden",
    polling: "Langsame Verbindung",
    offline: "Offline",
  },
});
