import { useFormat } from "../../i18n/format";
import { ConnectionBadge } from "../../sync/ConnectionBadge";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Surface";
import layout from "../shell/layout.module.css";
import { PhaseBadge } from "../shell/PhaseBadge";
import { useLesson } from "./context";
import { JoinPanel } from "./JoinPanel";
import { useTexts } from "./texts";

export function Room() {
  const t = useTexts();
  const { lesson, status, change } = useLesson();
  return (
    <div className={layout.page}>
      <div className={layout.row}>
        <h1>{useFormat().text(lesson.title)}</h1>
        <PhaseBadge lesson={lesson} />
        <ConnectionBadge status={status} />
        <Button onPress={() => change({ phase: "revealed" })}>{t("reveal")}</Button>
      </div>
      <div className={layout.columns}>
        <JoinPanel />
        {lesson.groups.map((group) => (
          <Panel key={group.id}>
            <h2>{group.name}</h2>
            <div style={{ height: 140 }}>
              <TreeView tree={group.board.tree} size="thumbnail" />
            </div>
          </Panel>
        ))}
      </div>
      <ol>
        {lesson.leaderboard.entries.map((entry) => (
          <li key={entry.name + entry.sample_id}>
            {entry.name}: {entry.test_correct} / {lesson.leaderboard.test_cards}
          </li>
        ))}
      </ol>
    </div>
  );
}
