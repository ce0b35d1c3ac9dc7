import { Megaphone, RefreshCw, StickyNote, WifiOff, X } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useEarlierRounds } from "../../reveal/earlierRounds";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/States";
import { Notice } from "../../ui/Surface";
import { usePupil, useSynced } from "../pupil";
import { Poll } from "../Voting";
import { useOutcomeNews } from "../workspace/useNews";
import styles from "./frame.module.css";
import { Header } from "./Header";
import { Pause } from "./Pause";
import { useTexts } from "./texts";

/** What surrounds every screen of a lesson: the header, and whatever the teacher has to say. */
export function Frame({ children }: { children: ReactNode }) {
  const t = useTexts();
  const { view, cards } = usePupil();
  const { lesson, group } = view;
  useOutcomeNews();
  const polled = lesson.phase !== "labelling" && cards.byId.get(lesson.poll_card ?? -1);
  return (
    <div className={styles.frame}>
      <Header />
      <main className={styles.main}>
        <div aria-live="polite">
          <Offline />
          {lesson.phase === "building" && <NewRound key={lesson.round.number} />}
          <Word
            key={`all ${lesson.message}`}
            icon={Megaphone}
            from={t("toAll")}
            text={lesson.message}
          />
          <Word key={`us ${group.note}`} icon={StickyNote} from={t("toGroup")} text={group.note} />
        </div>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
      {polled && !lesson.paused && <Poll key={polled.id} card={polled} />}
      {lesson.paused && lesson.phase !== "closed" && <Pause />}
    </div>
  );
}

function Offline() {
  const t = useTexts();
  const { sync } = usePupil();
  const status = useSynced(sync, "status");
  const { length } = useSynced(sync, "pending");
  if (status !== "offline") return null;
  return (
    <Notice tone="bad" icon={WifiOff} className={styles.notice}>
      {length ? t("waitingChanges", { count: length }) : t("offline")}
    </Notice>
  );
}

/** Says why the results have given way to the board again, and what there is to beat. */
function NewRound() {
  const t = useTexts();
  const { api, view } = usePupil();
  const [last] = useEarlierRounds(api, view.lesson);
  const own = last?.leaderboard.entries.find(({ group_id }) => group_id === view.group.id);
  const { round, script } = view.lesson;
  // A round with steps of its own has another task than to do better.
  if (!last || !own || script.steps.some((step) => step.round === round.number)) return null;
  const wasPerfect = own.test_correct === last.leaderboard.scored_cards;
  return (
    <Word
      icon={RefreshCw}
      from={t("lastRound", {
        number: last.number,
        part: own.test_correct ?? 0,
        whole: last.leaderboard.scored_cards,
      })}
      text={t(wasPerfect ? "newRoundAgain" : "newRound", { number: round.number })}
    />
  );
}

function Word({ icon, from, text }: { icon: typeof X; from: string; text: string }) {
  const t = useTexts();
  const [isRead, setIsRead] = useState(false);
  if (!text || isRead) return null;
  return (
    <Notice tone="warn" icon={icon} className={styles.notice}>
      <div className={styles.word}>
        <p>
          {from} <b>{text}</b>
        </p>
        <Button variant="quiet" icon={X} aria-label={t("read")} onPress={() => setIsRead(true)} />
      </div>
    </Notice>
  );
}
