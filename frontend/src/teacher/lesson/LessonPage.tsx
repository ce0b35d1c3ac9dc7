import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { Link } from "wouter";
import { ApiError } from "../../api/client";
import { DeckProvider } from "../../cards/deck";
import { buttonClass } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { Loaded } from "../shell/Loaded";
import { useAction } from "../shell/queries";
import { type Lesson, type LessonChange, LessonContext } from "./context";
import { changeLesson, lessonQuery, useLegend } from "./queries";
import { Room } from "./Room";
import { useTexts } from "./texts";
import { useLive } from "./useLive";

/** A polling tablet is noted every 20 seconds. */
const SEEN_LATELY_MS = 45_000;

export function LessonPage({ id }: { id: string }) {
  const t = useTexts();
  const query = useQuery(lessonQuery(id));
  if (query.error instanceof ApiError && query.error.code === "not_found") {
    return (
      <Empty icon={SearchX} title={t("gone")}>
        <Link href="/" className={buttonClass()}>
          {t("toLessons")}
        </Link>
      </Empty>
    );
  }
  return <Loaded query={query}>{(lesson) => <LiveLesson lesson={lesson} />}</Loaded>;
}

function LiveLesson({ lesson }: { lesson: Lesson }) {
  const { status, present } = useLive(lesson.id);
  const legend = useLegend(lesson);
  const { mutateAsync } = useAction((body: LessonChange) => changeLesson(lesson.id, body));
  const change = (body: LessonChange) =>
    mutateAsync(body).then(
      () => true,
      () => false,
    );
  const polling = lesson.groups
    .flatMap((group) => group.pupils)
    .filter(({ seen }) => seen && Date.parse(lesson.now) - Date.parse(seen) < SEEN_LATELY_MS);
  const online = new Set([...Object.values(present).flat(), ...polling.map(({ id }) => id)]);
  return (
    <Loaded query={legend}>
      {(deck) => (
        <DeckProvider deck={deck}>
          <LessonContext value={{ lesson, trainingCards: deck.count, status, online, change }}>
            <Room />
          </LessonContext>
        </DeckProvider>
      )}
    </Loaded>
  );
}
