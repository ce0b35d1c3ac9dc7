import { Suspense } from "react";
import { TreeView } from "../tree/TreeView";
import { Button } from "../ui/Button";
import { lazyPart } from "../ui/lazyPart";
import { Panel } from "../ui/Surface";
import { usePupil } from "./pupil";
import { Scores } from "./Scores";
import styles from "./screens.module.css";
import { useTexts } from "./texts";

const Keepsake = lazyPart(async () => (await import("../games/pupil/Keepsake")).Keepsake);

export function Closed() {
  const t = useTexts();
  const { board, view, leave } = usePupil();
  return (
    <div className={styles.page}>
      <h2>{t("closed")}</h2>
      <p>{t("closedHint")}</p>
      <Button variant="primary" onPress={leave}>
        {t("otherCode")}
      </Button>
      <Panel className={styles.keepsake}>
        <Suspense>
          {board.table ? <Keepsake /> : <TreeView tree={view.submission?.tree ?? board.tree} />}
        </Suspense>
      </Panel>
      <Scores />
    </div>
  );
}
