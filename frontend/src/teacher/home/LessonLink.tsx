import { Link } from "wouter";
import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { useDay } from "../shell/dates";
import layout from "../shell/layout.module.css";
import { PhaseBadge } from "../shell/PhaseBadge";
import styles from "./Home.module.css";

type Props = { lesson: Schemas["LessonSummary"]; classTitle?: string };

export function LessonLink({ lesson, classTitle }: Props) {
  const format = useFormat();
  const day = useDay();
  return (
    <Link href={`/lessons/${lesson.id}`} className={styles.lesson}>
      <span className={layout.grow}>
        <b>{format.text(lesson.title)}</b>
        <span className={layout.hint}>
          {classTitle && `${classTitle} · `}
          <time dateTime={lesson.created}>{day(lesson.created)}</time>
        </span>
      </span>
      <PhaseBadge lesson={lesson} />
    </Link>
  );
}
