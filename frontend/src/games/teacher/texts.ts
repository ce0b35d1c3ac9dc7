import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    table: "Table",
    computer: "Computer",
    test: "Test",
    noTest: "The test begins when the group hands in.",
    tapQuestion: "Tap a question to edit or remove it.",
    tapEither: "Tap a question or a thing to edit or remove it.",
    questionForGood:
      "This also changes the history, so the old words cannot come back. Where the tree asks a removed question, it shows “…”.",
    thingForGood: "This also changes the history, so the old name cannot come back.",
    haveTested: "Groups that have tested every card: {{part}} of {{whole}}.",
    lateAnswers: "A card that is tested after its name is out doesn’t count for the rank.",
    handBack: "Hand back",
    handBackTitle: "Hand the tree back to {{name}}?",
    handBackText:
      "The group keeps its tree, can change it and hands in again. Its test starts anew, though it may have seen the mystery cards by now.",
    freezeTitle: "Let every group start testing?",
    freezeText:
      "Groups that have not handed in are tested and ranked with their tree as it stands now, even if it is unfinished.",
    freeze: "Collect the trees",
    resultsHint:
      "Collects every tree. The projector sets it beside the one planned for the same things.",
    showResults: "Show the results",
    resultsShown: "The projector shows the trees as they stood when you collected them.",
    renewResults: "Collect them again",
    end: "End the lesson",
  },
  de: {
    table: "Tabelle",
    computer: "Computer",
    test: "Test",
    noTest: "Der Test beginnt, wenn die Gruppe abgibt.",
    tapQuestion: "Tippen Sie auf eine Frage, um sie zu ändern oder zu entfernen.",
    tapEither: "Tippen Sie auf eine Frage oder ein Ding, um es zu ändern oder zu entfernen.",
    questionForGood:
      "Das ändert auch den Verlauf, die alten Worte kommen also nicht zurück. Wo der Baum eine entfernte Frage stellt, steht „…“.",
    thingForGood: "Das ändert auch den Verlauf, der alte Name kommt also nicht zurück.",
    haveTested: "Gruppen, die alle Karten getestet haben: {{part}} von {{whole}}.",
    lateAnswers: "Was erst nach dem Aufdecken getestet wird, zählt nicht für den Platz.",
    handBack: "Zurückgeben",
    handBackTitle: "Den Baum an {{name}} zurückgeben?",
    handBackText:
      "Die Gruppe behält ihren Baum, kann ihn ändern und gibt neu ab. Ihr Test beginnt von vorn; die Rätselkarten hat sie aber vielleicht schon gesehen.",
    freezeTitle: "Sollen alle Gruppen mit dem Test beginnen?",
    freezeText:
      "Wer noch nicht abgegeben hat, wird mit dem jetzigen Baum getestet und gewertet, auch wenn er unfertig ist.",
    freeze: "Bäume einsammeln",
    resultsHint:
      "Sammelt alle Bäume ein. Der Beamer stellt jeden neben den für dieselben Dinge geplanten.",
    showResults: "Ergebnisse zeigen",
    resultsShown: "Der Beamer zeigt die Bäume, wie sie beim Einsammeln standen.",
    renewResults: "Neu einsammeln",
    end: "Stunde beenden",
  },
});
