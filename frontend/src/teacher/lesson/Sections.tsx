import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { LeaderboardTable } from "../../reveal/LeaderboardTable";
import { Reflections } from "../../reveal/Reflections";
import { classes } from "../../ui/classes";
import { Notice, Panel } from "../../ui/Surface";
import { Tabs } from "../../ui/Tabs";
import { CardsSection } from "../labels/CardsSection";
import { PupilsSection } from "../pupils/PupilsSection";
import layout from "../shell/layout.module.css";
import { useTemplates } from "../shell/lists";
import { Guide } from "../start/Guide";
import { useStuck } from "../wall/stuck";
import { Wall } from "../wall/Wall";
import { useLesson } from "./context";
import styles from "./Room.module.css";
import { useTexts } from "./texts";

function Scores() {
  const t = useTexts();
  const { leaderboard, samples, round, rules } = useLesson().lesson;
  const isSealed = round.turned < round.test_cards && (round.revealed || !rules.live_scores);
  return (
    <Panel className={classes(layout.stack, styles.leaderboard)}>
      {isSealed && (
        <Notice tone="test" icon={EyeOff}>
          {t("scoresSealed")}
        </Notice>
      )}
      <LeaderboardTable leaderboard={leaderboard} samples={samples} />
    </Panel>
  );
}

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
