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
  too_large: "That is too large.",
  paused: "The lesson is paused.",
  not_building: "Trees can’t be changed right now.",
  too_deep: "The tree may not grow any deeper here.",
  no_such_node: "That part of the tree is gone.",
  unknown_feature: "That feature is not on offer.",
  nothing_to_undo: "There is nothing to undo.",
  nothing_to_redo: "There is nothing to redo.",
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
    too_large: "Das ist zu groß.",
    paused: "Gerade ist Pause.",
    not_building: "Die Bäume lassen sich gerade nicht ändern.",
    too_deep: "Tiefer darf der Baum hier nicht werden.",
    no_such_node: "Diesen Teil des Baums gibt es nicht mehr.",
    unknown_feature: "Dieses Merkmal steht nicht zur Wahl.",
    nothing_to_undo: "Es gibt nichts zurückzunehmen.",
    nothing_to_redo: "Es gibt nichts zu wiederholen.",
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
