import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { pupilApi } from "../api/client";
import type { Admission, Command } from "../api/types";
import { DeckProvider } from "../cards/deck";
import { useCards } from "../cards/useCards";
import { suggestLanguage } from "../i18n/language";
import { GroupSync } from "../sync/group";
import { slot } from "../sync/storage";
import { Button } from "../ui/Button";
import { Failure, Loading } from "../ui/States";
import { Frame } from "./frame/Frame";
import styles from "./frame/frame.module.css";
import { PupilContext, useSynced } from "./pupil";
import { Screen } from "./Screen";
import { useTexts } from "./texts";

type Props = {
  seat: Admission;
  onRenamed: (nickname: string) => void;
  onShutOut: () => void;
  onLeave: () => void;
  children: ReactNode;
};

/** Connects a seated pupil to their group, and shows the lesson once all of it has arrived. */
export function Classroom({ seat, onRenamed, onShutOut, onLeave, children }: Props) {
  const t = useTexts();
  const [{ api, sync, group }] = useState(() => {
    const { token, group_id: groupId } = seat;
    const api = pupilApi(token);
    const saved = slot<Command[]>("device", `outbox.${seat.pupil_id}.${groupId}`);
    const sync = new GroupSync({ api, token, groupId, saved, onShutOut });
    return { api, sync, group: { path: { id: groupId } } };
  });
  useEffect(() => {
    sync.start();
    return () => sync.stop();
  }, [sync]);

  const status = useSynced(sync, "status");
  const view = useSynced(sync, "view");
  const board = useSynced(sync, "board");
  const { cards, error } = useCards(api, seat.lesson_id, view?.lesson);

  const language = view?.lesson.language;
  useEffect(() => {
    if (language !== undefined) suggestLanguage(language);
  }, [language]);

  const nickname = view?.group.pupils.find(({ id }) => id === seat.pupil_id)?.nickname;
  const rename = useEffectEvent(onRenamed);
  useEffect(() => {
    if (nickname && nickname !== seat.nickname) rename(nickname);
  }, [nickname, seat.nickname]);

  const pupil = useMemo(
    () => view && board && cards && { seat, api, group, sync, view, board, cards, leave: onLeave },
    [seat, api, group, sync, view, board, cards, onLeave],
  );

  if (!pupil) {
    const failure = status === "offline" ? { code: "offline" } : error;
    return (
      <main className={styles.waiting}>
        {failure ? <Failure error={failure} /> : <Loading />}
        {Boolean(failure) && (
          <Button variant="quiet" onPress={onLeave}>
            {t("otherCode")}
          </Button>
        )}
      </main>
    );
  }
  return (
    <PupilContext value={pupil}>
      <DeckProvider deck={pupil.cards}>
        <Frame>
          <Screen />
        </Frame>
        {children}
      </DeckProvider>
    </PupilContext>
  );
}
