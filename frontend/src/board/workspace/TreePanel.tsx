import { AlignLeft, History, Hourglass, Maximize2, Redo2, SquarePen, Undo2 } from "lucide-react";
import { memo, useEffect, useState } from "react";
import { isSplit } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Badge, Panel } from "../../ui/Surface";
import { usePupil, useSynced, useTeammates } from "../pupil";
import { EarlierTrees } from "./EarlierTrees";
import { OwnCard } from "./OwnCard";
import { Sentences } from "./Sentences";
import styles from "./TreePanel.module.css";
import { useTexts } from "./texts";

const DIALOGS = [
  { name: "sentences", icon: AlignLeft, Dialog: Sentences },
  { name: "ownCard", icon: SquarePen, Dialog: OwnCard },
  { name: "history", icon: History, Dialog: EarlierTrees },
] as const;

type Props = {
  path: string;
  lit: string | undefined;
  marked: string | null;
  onSelect: (path: string) => void;
};

export const TreePanel = memo(function TreePanel({ path, lit, marked, onSelect }: Props) {
  const t = useTexts();
  const { board, view, sync } = usePupil();
  const [open, setOpen] = useState<(typeof DIALOGS)[number] | null>(null);
  const [isLarge, setIsLarge] = useState(false);
  const countsForPupils = view.lesson.rules.help_level > 1;

  useEffect(() => {
    function undoByKeys(event: KeyboardEvent) {
      const isBusy = (event.target as Element).closest("input, textarea, [role$=dialog]");
      if (isBusy || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      sync.command({ type: event.shiftKey ? "redo" : "undo" });
    }
    addEventListener("keydown", undoByKeys);
    return () => removeEventListener("keydown", undoByKeys);
  }, [sync]);

  const drawing = (onSelect: Props["onSelect"]) => (
    <TreeView
      tree={board.tree}
      selected={path}
      onSelect={onSelect}
      lit={lit}
      marked={marked === null ? undefined : [marked]}
      conceal={!countsForPupils && !isSplit(board.tree)}
      badge={(path) => <Visitors path={path} />}
    />
  );

  return (
    <Panel className={styles.treePanel} aria-label={t("ourTree")}>
      <div className={styles.treeHead}>
        <h2>{t("ourTree")}</h2>
        {countsForPupils && (
          <span role="status">
            <Badge tone={board.errors ? "plain" : "good"}>
              {t("wrongOf", { count: board.errors, whole: board.cards })}
            </Badge>
          </span>
        )}
        <Button
          variant="quiet"
          icon={Maximize2}
          aria-label={t("enlarge")}
          onPress={() => setIsLarge(true)}
        />
      </div>
      <div className={styles.tree}>{drawing(onSelect)}</div>
      <div className={styles.treeTools}>
        {(["undo", "redo"] as const).map((type) => (
          <Button
            key={type}
            variant="quiet"
            icon={type === "undo" ? Undo2 : Redo2}
            isDisabled={board.revision === 0}
            onPress={() => sync.command({ type })}
          >
            <span>{t(type)}</span>
          </Button>
        ))}
        {DIALOGS.map((each) => (
          <Button key={each.name} variant="quiet" icon={each.icon} onPress={() => setOpen(each)}>
            <span>{t(each.name)}</span>
          </Button>
        ))}
      </div>
      {open && <open.Dialog onClose={() => setOpen(null)} />}
      {isLarge && (
        <Dialog wide title={t("ourTree")} onClose={() => setIsLarge(false)}>
          <div className={styles.wholeTree}>
            {drawing((path) => {
              onSelect(path);
              setIsLarge(false);
            })}
          </div>
        </Dialog>
      )}
    </Panel>
  );
});

/** The teammates at a node, and whether a change of it is still on its way. */
export function Visitors({ path }: { path: string }) {
  const t = useTexts();
  const { sync } = usePupil();
  const here = useTeammates((all) => all.filter((p) => p.path === path).map((p) => p.nickname));
  const isWaiting = useSynced(sync, "pending").some((c) => "path" in c && c.path === path);
  const visitors = [...new Set(here)];
  return (
    <>
      {visitors.slice(0, 2).map((name) => (
        <span key={name} className={styles.visitor} role="img" aria-label={t("isHere", { name })}>
          {name}
        </span>
      ))}
      {visitors.length > 2 && <span className={styles.visitor}>+{visitors.length - 2}</span>}
      {isWaiting && (
        <span className={styles.onItsWay} role="img" aria-label={t("onItsWay")}>
          <Hourglass aria-hidden />
        </span>
      )}
    </>
  );
}
