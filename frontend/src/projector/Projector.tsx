import { Unplug } from "lucide-react";
import { useEffect, useState } from "react";
import { pupilApi } from "../api/client";
import { DeckProvider } from "../cards/deck";
import { useCards } from "../cards/useCards";
import { GameReveal } from "../games/projector/GameReveal";
import { PhotoApi } from "../games/ThingPicture";
import { suggestLanguage } from "../i18n/language";
import { StagedPlane } from "../playground/LessonPlane";
import { isRuleOpen } from "../playground/lens";
import { Empty, Failure, Loading } from "../ui/States";
import { Computer } from "./Computer";
import { Frame } from "./Frame";
import styles from "./Frame.module.css";
import { Joining } from "./Joining";
import { Labels, Poll } from "./Labels";
import { Mistakes } from "./Mistakes";
import { Ranking } from "./Ranking";
import { Reveal } from "./Reveal";
import { type Room, useView } from "./room";
import { useTexts } from "./texts";
import { isPresent, Trees, Wall } from "./Wall";

export function Projector({ lessonId, token }: { lessonId: string; token: string }) {
  const t = useTexts();
  if (lessonId && token) return <Live lessonId={lessonId} token={token} />;
  return (
    <main className={styles.alone}>
      <h1 className="unseen">Treeroom</h1>
      <Empty icon={Unplug} title={t("wrongLink")}>
        <p>{t("wrongLinkHint")}</p>
      </Empty>
    </main>
  );
}

function Live({ lessonId, token }: { lessonId: string; token: string }) {
  const [api] = useState(() => pupilApi(token));
  const { view, status } = useView(api, lessonId, token);
  const { cards } = useCards(api, lessonId, view?.lesson);
  const language = view?.lesson.language;
  useEffect(() => suggestLanguage(language ?? ""), [language]);

  if (status === "shutOut") return <Projector lessonId="" token="" />;
  if (!view || !cards) {
    return (
      <main className={styles.alone}>
        {status === "offline" ? <Failure error={{ code: "offline" }} /> : <Loading />}
      </main>
    );
  }
  const room = { api, view, cards };
  const Screen = screenFor(room);
  return (
    <DeckProvider deck={cards}>
      <Frame view={view} isOffline={status === "offline"} withCode={Screen !== Joining}>
        <PhotoApi value={api}>
          <Screen {...room} />
        </PhotoApi>
      </Frame>
    </DeckProvider>
  );
}

/** What the teacher has staged, or the nearest thing to it that has something to show. */
function screenFor({ view: { lesson, stage, groups } }: Room) {
  if (lesson.poll_card !== null) return Poll;
  // In a game every group has its own cards and its own computer.
  const { game } = lesson.script;
  const wall = groups.some(isPresent) ? Wall : Joining;
  return {
    join: Joining,
    labels: Labels,
    wall,
    trees: stage.groups?.length ? Trees : wall,
    reveal: lesson.round.revealed ? (game ? GameReveal : Reveal) : wall,
    leaderboard: Ranking,
    mistakes: lesson.round.turned && !game ? Mistakes : wall,
    computer: game ? wall : Computer,
    plane: isRuleOpen(lesson) ? StagedPlane : wall,
  }[stage.screen ?? "join"];
}
