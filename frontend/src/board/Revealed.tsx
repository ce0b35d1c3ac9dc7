import { ChartScatter, Network, Trophy } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { isRuleOpen } from "../playground/lens";
import { lazyPart } from "../ui/lazyPart";
import { Segmented } from "../ui/Segmented";
import { Loading } from "../ui/States";
import { usePupil } from "./pupil";
import styles from "./screens.module.css";
import { useTexts } from "./texts";

const LessonPlane = lazyPart(async () => (await import("../playground/LessonPlane")).LessonPlane);

/** After the reveal the results come first, but a group may go on building. */
export function Revealed({ results, workspace }: { results: ReactNode; workspace: ReactNode }) {
  const t = useTexts();
  const [shown, setShown] = useState<"results" | "plane" | "workspace">("results");
  const { api, view } = usePupil();
  const plane = <LessonPlane api={api} lesson={view.lesson} />;
  return (
    <>
      <Segmented
        label={t("show")}
        className={styles.switch}
        value={shown}
        onChange={setShown}
        options={[
          { id: "results", label: t("results"), icon: Trophy },
          ...(isRuleOpen(view.lesson)
            ? [{ id: "plane" as const, label: t("ruleAndDepth"), icon: ChartScatter }]
            : []),
          { id: "workspace", label: t("keepBuilding"), icon: Network },
        ]}
      />
      <Suspense fallback={<Loading />}>{{ results, plane, workspace }[shown]}</Suspense>
    </>
  );
}
