import { useCallback } from "react";
import { defineTexts } from "./texts";

// Pupils and teachers both read these, so the German says neither "du" nor "Sie".
const en = {
  offline: "The server can’t be reached. Check the Wi-Fi and try again.",
  server_error: "Something went wrong on the server. Please try again.",
  not_authenticated: "This sign-in is no longer valid.",
  permission_denied: "That isn’t allowed here.",
  not_found: "That doesn’t exist any more.",
  throttled: "Too many tries. Wait a moment, then try again.",
  too_many_guesses: "Too many wrong codes. Wait a moment, then try again.",
  too_fast: "That was a bit fast. Wait a moment, then try again.",
  busy: "The server is busy. Please try again in a moment.",
  too_large: "That is too large.",
  paused: "The lesson is paused.",
  not_building: "Trees can’t be changed right now.",
  too_deep: "The tree may not grow any deeper here.",
  no_such_node: "That part of the tree is gone.",
  unknown_feature: "That feature is not on offer.",
  board_full: "This tree has been changed too often. You can still hand it in.",
  nothing_to_undo: "There is nothing to undo.",
  nothing_to_redo: "There is nothing to redo.",
  not_a_leaf: "Only a leaf has a label.",
  unknown_code: "No lesson has this code. Check each letter.",
  unknown_group: "That group doesn’t exist any more.",
  group_full: "This group is full.",
  lesson_full: "This lesson is full.",
  joining_locked: "The teacher has locked this lesson for new pupils.",
  help_level: "The teacher has turned that off.",
  no_tries_left: "The group has no tries left.",
  not_on_ballot: "The vote on this card is over.",
  not_saved: "That could not be saved. Please try again.",
  gone: "Someone has just removed that.",
  known_question: "That question is in the table already.",
  known_thing: "The tree knows that already.",
  question_in_use: "The tree still asks this question.",
  contradiction: "That question was answered differently before. Please find another.",
  too_many_questions: "The table has no room for more questions.",
  too_many_things: "The tree has no room for more things.",
  not_handed_in: "The test begins when the tree is handed in.",
  named: "Answers can’t change once the card’s name is out.",
  csrf: "Please reload the page and try again.",
};

const useTexts = defineTexts({
  en,
  de: {
    offline: "Der Server ist nicht erreichbar. Bitte das WLAN prüfen und noch einmal versuchen.",
    server_error: "Auf dem Server ging etwas schief. Bitte noch einmal versuchen.",
    not_authenticated: "Diese Anmeldung gilt nicht mehr.",
    permission_denied: "Das ist hier nicht erlaubt.",
    not_found: "Das gibt es nicht mehr.",
    throttled: "Zu viele Versuche. Bitte kurz warten und noch einmal versuchen.",
    too_many_guesses: "Zu viele falsche Codes. Bitte kurz warten und noch einmal versuchen.",
    too_fast: "Das war etwas schnell. Bitte kurz warten und noch einmal versuchen.",
    busy: "Der Server ist beschäftigt. Bitte gleich noch einmal versuchen.",
    too_large: "Das ist zu groß.",
    paused: "Gerade ist Pause.",
    not_building: "Die Bäume lassen sich gerade nicht ändern.",
    too_deep: "Tiefer darf der Baum hier nicht werden.",
    no_such_node: "Diesen Teil des Baums gibt es nicht mehr.",
    unknown_feature: "Dieses Merkmal steht nicht zur Wahl.",
    board_full: "Dieser Baum wurde zu oft geändert. Abgeben könnt ihr ihn noch.",
    nothing_to_undo: "Es gibt nichts zurückzunehmen.",
    nothing_to_redo: "Es gibt nichts zu wiederholen.",
    not_a_leaf: "Nur ein Blatt hat ein Label.",
    unknown_code: "Zu diesem Code gibt es keine Stunde. Bitte jedes Zeichen prüfen.",
    unknown_group: "Diese Gruppe gibt es nicht mehr.",
    group_full: "Diese Gruppe ist voll.",
    lesson_full: "Diese Stunde ist voll.",
    joining_locked: "Die Lehrkraft hat diese Stunde für Neue gesperrt.",
    help_level: "Das hat die Lehrkraft ausgeschaltet.",
    no_tries_left: "Die Gruppe hat keine Versuche mehr.",
    not_on_ballot: "Die Abstimmung über diese Karte ist vorbei.",
    not_saved: "Das ließ sich nicht speichern. Bitte noch einmal versuchen.",
    gone: "Das hat gerade jemand entfernt.",
    known_question: "Diese Frage steht schon in der Tabelle.",
    known_thing: "Das kennt der Baum schon.",
    question_in_use: "Der Baum stellt diese Frage noch.",
    contradiction: "Diese Frage wurde schon anders beantwortet. Bitte eine andere wählen.",
    too_many_questions: "In die Tabelle passen keine weiteren Fragen.",
    too_many_things: "In den Baum passen keine weiteren Dinge.",
    not_handed_in: "Der Test beginnt, wenn der Baum abgegeben ist.",
    named: "Ist der Name aufgedeckt, bleiben die Antworten, wie sie sind.",
    csrf: "Bitte die Seite neu laden und noch einmal versuchen.",
  },
});

/** Words for any failure: by its code where we have some, and else the server's own message. */
export function useRefusal(): (error: unknown) => string {
  const t = useTexts();
  return useCallback(
    (error) => {
      const { code = "", message } = (error ?? {}) as { code?: string; message?: string };
      if (Object.hasOwn(en, code)) return t(code as keyof typeof en);
      return (code && message) || t("server_error");
    },
    [t],
  );
}
