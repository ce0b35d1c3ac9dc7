import { Link } from "wouter";
import { ImportButton } from "../../printing/ImportButton";
import { buttonClass } from "../../ui/Button";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { useClasses, useLessons, useTemplates } from "../shell/lists";
import { Gallery } from "./Gallery";
import styles from "./Home.module.css";
import { LessonLink } from "./LessonLink";
import { useTexts } from "./texts";

const RUNNING_SHOWN = 6;

export function HomePage() {
  const t = useTexts();
  const templates = useTemplates();
  const classes = useClasses();
  const lessons = useLessons();
  const names = new Map(classes.data?.filter((c) => !c.archived).map((c) => [c.id, c.name]));
  const running = (lessons.data ?? []).filter(
    ({ archived, phase, class_id }) => !archived && phase !== "closed" && names.has(class_id),
  );
  return (
    <div className={layout.page}>
      <h1 className="unseen">{t("lessons")}</h1>
      {running.length > 0 && (
        <section className={layout.tight}>
          <div className={layout.spread}>
            <h2>{t("carryOn")}</h2>
            <Link href="/classes" className={buttonClass({ variant: "quiet" })}>
              {t("allLessons")}
            </Link>
          </div>
          <div className={styles.lessons}>
            {running.slice(0, RUNNING_SHOWN).map((lesson) => (
              <LessonLink key={lesson.id} lesson={lesson} classTitle={names.get(lesson.class_id)} />
            ))}
          </div>
        </section>
      )}
      {/* The gallery waits for what goes above it, so that no tile slides from under a finger. */}
      {!classes.isPending && !lessons.isPending && (
        <section className={layout.stack}>
          <div className={layout.spread}>
            <h2>{t("startOne")}</h2>
            <ImportButton />
          </div>
          <Loaded query={templates}>{(ready) => <Gallery templates={ready} />}</Loaded>
        </section>
      )}
    </div>
  );
}
