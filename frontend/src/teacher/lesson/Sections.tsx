import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { Reflections } from "../../reveal/Reflections";
import { Tabs } from "../../ui/Tabs";
import { CardsSection } from "../labels/CardsSection";
import { PupilsSection } from "../pupils/PupilsSection";
import { useTemplates } from "../shell/lists";
import { Guide } from "../start/Guide";
import { useStuck } from "../wall/stuck";
import { Wall } from "../wall/Wall";
import { useLesson } from "./context";
import styles from "./Room.module.css";
import { Scores } from "./Scores";
import { useTexts } from "./texts";

/** No section that opens by itself holds anything sealed: the class may be looking. */
export function Sections() {
  const t = useTexts();
  const { lesson } = useLesson();
  const [search, setSearch] = useSearchParams();
  const template = useTemplates().data?.find(({ id }) => id === lesson.template);
  const stuck = useStuck();
  const sections = {
    groups: <Wall stuck={stuck} />,
    leaderboard: <Scores />,
    cards: !lesson.script.game && <CardsSection />,
    pupils: <PupilsSection />,
    answers: lesson.script.reflection.length > 0 && <Reflections lesson={lesson} />,
    guide: template && <Guide template={template} />,
  } satisfies Record<string, ReactNode>;
  const ids = (Object.keys(sections) as (keyof typeof sections)[]).filter((id) => sections[id]);
  const usual = lesson.phase === "labelling" ? "cards" : "groups";
  const open = ids.find((id) => id === search.get("tab")) ?? usual;
  return (
    <Tabs
      className={styles.sections}
      label={t("sections")}
      options={ids.map((id) => ({ id, label: t(id) }))}
      value={open}
      onChange={(tab) => setSearch(tab === usual ? {} : { tab }, { replace: true })}
    >
      {sections[open]}
    </Tabs>
  );
}
