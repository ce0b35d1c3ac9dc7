import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    hint: "Answer in your own words. Only your teacher reads this, with your nickname. Other tablets can’t see it.",
    saved: "Saved",
    saving: "Saving…",
    offline: "No connection. Your text is kept on this tablet and sent later.",
    refused: "This can’t be saved right now. Your text is kept on this tablet.",
    left_one: "{{count}} character left",
    left_other: "{{count}} characters left",
  },
  de: {
    hint: "Antworte in deinen eigenen Worten. Das liest nur deine Lehrkraft, mit deinem Spitznamen. Andere Tablets sehen es nicht.",
    saved: "Gespeichert",
    saving: "Wird gespeichert …",
    offline: "Keine Verbindung. Dein Text bleibt auf diesem Tablet und wird später gesendet.",
    refused: "Das lässt sich gerade nicht speichern. Dein Text bleibt auf diesem Tablet.",
    left_one: "Noch {{count}} Zeichen",
    left_other: "Noch {{count}} Zeichen",
  },
});
