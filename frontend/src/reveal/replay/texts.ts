import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    look: "The computer starts with all {{cards}}. It knows nothing about them, so it tries every feature.",
    lookAgain: "On to the next pile: {{cards}}, still mixed. The computer does the same again.",
    sort: "It sorts the cards by “{{feature}}”.",
    slide: "“{{feature}}”: it slides the divider through every gap and notes the best one.",
    deal: "“{{feature}}”: it tries ways to part the values in two and notes the best one.",
    pick_errors: "It picks the question with the fewest mistakes: {{question}}",
    pick_gain: "It picks the question with the greatest gain: {{question}}",
    pure: "All cards here are “{{label}}”. Nothing is left to do, so this is a leaf.",
    max_depth: "The tree may not grow deeper. The computer stops, and the leaf says “{{label}}”.",
    no_gain:
      "No question makes this pile any better. The computer stops, and the leaf says “{{label}}”.",
    no_question:
      "No feature tells these cards apart. The computer stops, and the leaf says “{{label}}”.",
    done: "Done. The computer always took what looked best just then, and never went back. That is called greedy.",
    greedyLoses_one: "Greedy is not always best: planning ahead gets one more training card right.",
    greedyLoses_other:
      "Greedy is not always best: planning ahead gets {{count}} more training cards right.",
    greedyHolds: "This time greedy did as well as planning ahead. That is not always so.",
    greedyDeeper:
      "The greedy tree is allowed more levels here, so it gets more training cards right than the best small tree.",
    searching: "Still searching for the best tree…",
    greedy: "The computer’s greedy tree",
    best: "The best tree",
    bestFound: "The best tree found",
    training: "Training: {{right}} of {{total}}",
    test: "Test: {{right}} of {{total}}",
    questions_one: "{{count}} question",
    questions_other: "{{count}} questions",
    notes: "The computer’s notes",
    wrong: "wrong",
    gain: "gain",
    controls: "Replay",
    restart: "From the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    next: "Next step",
    skip: "Skip to the next decision",
    end: "Best tree",
  },
  de: {
    look: "Der Computer beginnt mit allen {{cards}}. Er weiß nichts über sie und probiert darum jedes Merkmal.",
    lookAgain:
      "Weiter zum nächsten Stapel: {{cards}}, noch gemischt. Der Computer macht dasselbe noch einmal.",
    sort: "Er sortiert die Karten nach „{{feature}}“.",
    slide: "„{{feature}}“: Er schiebt den Trenner durch jede Lücke und notiert die beste.",
    deal: "„{{feature}}“: Er probiert Aufteilungen der Werte und notiert die beste.",
    pick_errors: "Er wählt die Frage mit den wenigsten Fehlern: {{question}}",
    pick_gain: "Er wählt die Frage mit dem größten Gewinn: {{question}}",
    pure: "Alle Karten hier sind „{{label}}“. Es bleibt nichts zu tun: Das ist ein Blatt.",
    max_depth:
      "Tiefer darf der Baum nicht werden. Der Computer hört auf, das Blatt sagt „{{label}}“.",
    no_gain:
      "Keine Frage macht diesen Stapel besser. Der Computer hört auf, das Blatt sagt „{{label}}“.",
    no_question:
      "Kein Merkmal unterscheidet diese Karten. Der Computer hört auf, das Blatt sagt „{{label}}“.",
    done: "Fertig. Der Computer nahm immer, was gerade am besten aussah, und ging nie zurück. Das nennt man gierig.",
    greedyLoses_one:
      "Gierig ist nicht immer am besten: Mit Vorausplanen stimmt eine Trainingskarte mehr.",
    greedyLoses_other:
      "Gierig ist nicht immer am besten: Mit Vorausplanen stimmen {{count}} Trainingskarten mehr.",
    greedyHolds: "Diesmal war gierig so gut wie Vorausplanen. Das ist nicht immer so.",
    greedyDeeper:
      "Der gierige Baum darf hier mehr Ebenen haben. Darum stimmen bei ihm mehr Trainingskarten als beim besten kleinen Baum.",
    searching: "Der beste Baum wird noch gesucht …",
    greedy: "Der gierige Baum des Computers",
    best: "Der beste Baum",
    bestFound: "Der beste gefundene Baum",
    training: "Training: {{right}} von {{total}}",
    test: "Test: {{right}} von {{total}}",
    questions_one: "{{count}} Frage",
    questions_other: "{{count}} Fragen",
    notes: "Notizen des Computers",
    wrong: "falsch",
    gain: "Gewinn",
    controls: "Wiedergabe",
    restart: "Von vorn",
    back: "Schritt zurück",
    play: "Abspielen",
    pause: "Anhalten",
    next: "Nächster Schritt",
    skip: "Zur nächsten Entscheidung",
    end: "Bester Baum",
  },
});
