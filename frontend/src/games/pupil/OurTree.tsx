import { History, Redo2, Undo2 } from "lucide-react";
import { useState } from "react";
import { usePupil } from "../../board/pupil";
import { EarlierTrees } from "../../board/workspace/EarlierTrees";
import { useTexts as useBoardTexts } from "../../board/workspace/texts";
import type { TreeViewProps } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Surface";
import { Lengths, Progress } from "../Figures";
import { BoardTree } from "../GameTree";
import type { Table } from "../table";
import { useDeed } from "../useDeed";
import styles from "./game.module.css";

export function UndoRedo() {
  const t = useBoardTexts();
  const { sync, board } = usePupil();
  return (["undo", "redo"] as const).map((type) => (
    <Button
      key={type}
      variant="quiet"
      icon={type === "undo" ? Undo2 : Redo2}
      aria-label={t(type)}
      isDisabled={board.revision === 0}
      onPress={() => sync.command({ type })}
    />
  ));
}

/** The group's live tree, how many questions it needs, and the ways back. */
export function OurTree(look: Omit<TreeViewProps, "tree">) {
  const t = useBoardTexts();
  const { board } = usePupil();
  const table = board.table as Table;
  const deedOf = useDeed();
  const [looksBack, setLooksBack] = useState(false);
  return (
    <Panel className={styles.treePanel} aria-label={t("ourTree")}>
      <div className={styles.treeHead}>
        <h2>{t("ourTree")}</h2>
        <Progress table={table} />
        <span className={styles.tools}>
          <UndoRedo />
          <Button
            variant="quiet"
            icon={History}
            aria-label={t("history")}
            onPress={() => setLooksBack(true)}
          />
        </span>
      </div>
      <BoardTree board={board} {...look} />
      <div className={styles.treeFoot}>
        <Lengths table={table} />
      </div>
      {looksBack && (
        <EarlierTrees
          onClose={() => setLooksBack(false)}
          draw={(revision) => <BoardTree board={revision} size="overview" />}
          deedOf={deedOf}
        />
      )}
    </Panel>
  );
}
