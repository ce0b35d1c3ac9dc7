import { Network, Trophy } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Segmented } from "../ui/Segmented";
import { Loading } from "../ui/States";
import styles from "./screens.module.css";
import { useTexts } from "./texts";

/** After the reveal the results come first, but a group may go on building. */
export function Revealed({ results, workspace }: { results: ReactNode; workspace: ReactNode }) {
  const t = useTexts();
  const [shown, setShown] = useState<"results" | "workspace">("results");
  return (
    <>
      <Segmented
        label={t("show")}
        className={styles.switch}
        value={shown}
        onChange={setShown}
        options={[
          { id: "results", label: t("results"), icon: Trophy },
          { id: "workspace", label: t("keepBuilding"), icon: Network },
        ]}
      />
      <Suspense fallback={<Loading />}>{shown === "results" ? results : workspace}</Suspense>
    </>
  );
}
