import { defineTexts } from "../i18n/texts";

export const useTexts = defineTexts({
  en: {
    otherCode: "Type another code",
    closed: "This lesson is over",
    closedHint: "Thank you for thinking along. Your group’s tree is saved.",
    whichLabel: "Which label does this card get?",
    cardOf: "Card {{part}} of {{whole}}",
    previousCard: "Previous card",
    voted: "Thank you, that’s all your cards",
    votedHint: "When the class has agreed on the labels, you can start building.",
    voteCounted: "Your vote is counted.",
  },
  de: {
    otherCode: "Anderen Code eingeben",
    closed: "Diese Stunde ist zu Ende",
    closedHint: "Danke fürs Mitdenken. Der Baum deiner Gruppe ist gespeichert.",
    whichLabel: "Welches Label bekommt diese Karte?",
    cardOf: "Karte {{part}} von {{whole}}",
    previousCard: "Vorige Karte",
    voted: "Danke, das waren alle deine Karten",
    votedHint: "Sobald sich die Klasse auf die Label geeinigt hat, geht das Bauen los.",
    voteCounted: "Deine Stimme ist gezählt.",
  },
});
