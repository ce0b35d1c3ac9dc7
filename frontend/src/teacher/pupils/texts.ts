import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    lock: "Lock joining",
    lockHint: "Pupils who are already in can still come back.",
    renew: "New code",
    renewQuestion: "Replace the lesson’s code?",
    renewGroup: "New code for {{name}}",
    renewGroupQuestion: "Replace the code of {{name}}?",
    renewConsequence:
      "{{code}} stops working, on printed tickets too. Tablets that are in stay in.",
    groupCode: "Group’s code",
    renameGroup: "Rename {{name}}",
    addGroup: "Add a group",
    nobody: "Nobody yet",
    edit: "Rename, move or remove {{name}}",
    nickname: "Nickname",
    group: "Group",
    save: "Save",
    remove: "Remove",
    removeFromLesson: "Remove from the lesson",
    removeQuestion: "Remove {{name}}?",
    removeConsequence:
      "Their tablet is signed out, and their votes and answers are erased. The group’s tree stays. Lock joining to keep them out.",
  },
  de: {
    lock: "Beitritt sperren",
    lockHint: "Wer schon dabei ist, kann weiterhin zurückkommen.",
    renew: "Neuer Code",
    renewQuestion: "Den Code der Stunde ersetzen?",
    renewGroup: "Neuer Code für {{name}}",
    renewGroupQuestion: "Den Code von {{name}} ersetzen?",
    renewConsequence:
      "{{code}} gilt dann nicht mehr, auch nicht auf gedruckten Tickets. Verbundene Tablets bleiben dabei.",
    groupCode: "Gruppencode",
    renameGroup: "{{name}} umbenennen",
    addGroup: "Gruppe hinzufügen",
    nobody: "Noch niemand",
    edit: "{{name}} umbenennen, umsetzen oder entfernen",
    nickname: "Spitzname",
    group: "Gruppe",
    save: "Speichern",
    remove: "Entfernen",
    removeFromLesson: "Aus der Stunde entfernen",
    removeQuestion: "{{name}} entfernen?",
    removeConsequence:
      "Das Tablet wird abgemeldet; Stimmen und Antworten werden gelöscht. Der Baum der Gruppe bleibt. Sperren Sie den Beitritt, wenn es dabei bleiben soll.",
  },
});
