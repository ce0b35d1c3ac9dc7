import { Bot, GitCompareArrows, MessageSquareText, SearchX, Trophy } from "lucide-react";
import { Suspense, useState } from "react";
import { usePupil } from "../board/pupil";
import { lazyPart } from "../ui/lazyPart";
import { Segmented } from "../ui/Segmented";
import { Loading } from "../ui/States";
import { Reflection } from "./Reflection";
import { Comparison } from "./results/Comparison";
import { Mistakes } from "./results/Mistakes";
import styles from "./results/results.module.css";
import { Standing } from "./results/Standing";
import { useTexts } from "./results/texts";

const OwnReplay = lazyPart(async () => (await import("./replay/OwnReplay")).default);

const ICONS = {
  standing: Trophy,
  mistakes: SearchX,
  comparison: GitCompareArrows,
  replay: Bot,
  reflection: MessageSquareText,
};
type Part = keyof typeof ICONS;

/** What a tablet shows once the reveal has begun. */
export default function Results() {
  const t = useTexts();
  const { api, seat, view } = usePupil();
  const { script, revision } = view.lesson;
  const [part, setPart] = useState<Part>("standing");
  const options = (Object.keys(ICONS) as Part[])
    .filter((id) => id !== "reflection" || script.reflection.length)
    .map((id) => ({ id, label: t(id), icon: ICONS[id] }));
  return (
    <div className={styles.results}>
      <Segmented
        look="chips"
        label={t("results")}
        className={styles.parts}
        options={options}
        value={part}
        onChange={setPart}
      />
      <Suspense fallback={<Loading />}>
        {part === "standing" && <Standing />}
        {part === "mistakes" && <Mistakes />}
        {part === "comparison" && <Comparison />}
        {part === "replay" && <OwnReplay />}
        {part === "reflection" && (
          <Reflection
            api={api}
            pupilId={seat.pupil_id}
            prompts={script.reflection}
            revision={revision}
          />
        )}
      </Suspense>
    </div>
  );
}
