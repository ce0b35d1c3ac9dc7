import {
  Bot,
  ChartScatter,
  GitCompareArrows,
  MessageSquareText,
  Network,
  SearchX,
  Trophy,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePupil } from "../board/pupil";
import { LessonPlane } from "../playground/LessonPlane";
import { isRuleOpen } from "../playground/lens";
import { Segmented } from "../ui/Segmented";
import { Reflection } from "./Reflection";
import { OwnReplay } from "./replay/OwnReplay";
import { Comparison } from "./results/Comparison";
import { Mistakes } from "./results/Mistakes";
import styles from "./results/results.module.css";
import { Standing } from "./results/Standing";
import { useTexts } from "./results/texts";

const ICONS = {
  standing: Trophy,
  mistakes: SearchX,
  comparison: GitCompareArrows,
  replay: Bot,
  plane: ChartScatter,
  reflection: MessageSquareText,
  workspace: Network,
};
type Part = keyof typeof ICONS;

/** What a tablet shows once the reveal has begun. A group may also go on building. */
export function Results({ workspace }: { workspace: ReactNode }) {
  const t = useTexts();
  const { api, seat, view } = usePupil();
  const { lesson } = view;
  const prompts = lesson.script.reflection;
  const [part, setPart] = useState<Part>("standing");

  const padded = (content: ReactNode) => <div className={styles.results}>{content}</div>;
  const parts: Record<Part, ReactNode> = {
    standing: padded(<Standing />),
    mistakes: padded(<Mistakes />),
    comparison: padded(<Comparison />),
    replay: padded(<OwnReplay />),
    plane: isRuleOpen(lesson) && <LessonPlane api={api} lesson={lesson} />,
    reflection:
      prompts.length > 0 &&
      padded(
        <Reflection
          api={api}
          pupilId={seat.pupil_id}
          prompts={prompts}
          revision={lesson.revision}
        />,
      ),
    workspace,
  };
  const options = (Object.keys(parts) as Part[])
    .filter((id) => parts[id])
    .map((id) => ({ id, label: t(id), icon: ICONS[id] }));
  return (
    <>
      <Segmented
        look="chips"
        label={t("show")}
        className={styles.parts}
        options={options}
        value={part}
        onChange={setPart}
      />
      {parts[part]}
    </>
  );
}
