import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    intro: "Your answers make one card for the class.",
    send: "Send my card",
    empty: "Your card is still empty.",
    unanswered_one: "One answer is missing. Fill it in, or tap again to send the card without it.",
    unanswered_other:
      "{{count}} answers are missing. Fill them in, or tap again to send it like this.",
    tooLarge: "That number is too large.",
    over: "The class isn’t collecting any more cards.",
    changed: "The questions have changed. Load the page again.",
    unknownCode: "Nobody is collecting cards with this code. Check each letter.",
    thanks: "Your card has arrived!",
    yourCard: "Your card",
    another: "Make another card",
    leave: "Back to the start",
  },
  de: {
    intro: "Aus deinen Antworten wird eine Karte für die Klasse.",
    send: "Karte abschicken",
    empty: "Deine Karte ist noch leer.",
    unanswered_one:
      "Eine Antwort fehlt. Trag sie ein oder tippe noch einmal, um die Karte so zu schicken.",
    unanswered_other:
      "{{count}} Antworten fehlen. Trag sie ein oder tippe noch einmal, um die Karte so zu schicken.",
    tooLarge: "Diese Zahl ist zu groß.",
    over: "Die Klasse sammelt keine Karten mehr.",
    changed: "Die Fragen haben sich geändert. Lade die Seite neu.",
    unknownCode: "Mit diesem Code sammelt niemand Karten. Prüfe jedes Zeichen.",
    thanks: "Deine Karte ist angekommen!",
    yourCard: "Deine Karte",
    another: "Noch eine Karte",
    leave: "Zurück zum Start",
  },
});
