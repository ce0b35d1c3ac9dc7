import { ArrowRight, PartyPopper, Pencil, Replace } from "lucide-react";
import { useEffect, useState } from "react";
import { usePupil } from "../../board/pupil";
import { Merge } from "../../board/workspace/NodeHead";
import { Visitors } from "../../board/workspace/TreePanel";
import type { Hand } from "../../board/workspace/useHand";
import { useFormat } from "../../i18n/format";
import { isSplit } from "../../tree/paths";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notice, Panel } from "../../ui/Surface";
import { isFinished } from "../Figures";
import { ThingCard } from "../ThingCard";
import { asQuestion, passing, questionAt, unfinished } from "../table";
import styles from "./game.module.css";
import { OurTree } from "./OurTree";
import { QuestionChoice } from "./QuestionChoice";
import { Rewording } from "./Rewording";
import { Sorter } from "./Sorter";
import { useTexts } from "./texts";
import { useDrawn } from "./useDrawn";

/** Pasta Land's tree, and beside it the pile at the node in hand. */
export function Building({ hand, onDone }: { hand: Hand; onDone: () => void }) {
  const t = useTexts();
  const format = useFormat();
  const { sync } = usePupil();
  const drawn = useDrawn();
  const { path, node, seen, select } = hand;
  useEffect(() => sync.announce({ path }), [sync, path]);
  // Kept here, so that a half-typed question survives a teammate's being quicker.
  const [typed, setTyped] = useState("");
  const [dialog, setDialog] = useState<"reword" | "replace" | null>(null);

  const pile = passing(drawn.table, path);
  const question = questionAt(drawn, path);
  const elsewhere = unfinished(drawn).filter((thing) => thing.path !== path);
  const next = elsewhere.find((thing) => thing.path.startsWith(path)) ?? elsewhere[0];

  const onward = isFinished(drawn.table) ? (
    <>
      <Notice tone="good" icon={PartyPopper}>
        {t("allAlone")}
      </Notice>
      <Button variant="primary" icon={ArrowRight} onPress={onDone}>
        {t("toTable")}
      </Button>
    </>
  ) : (
    next && (
      <Button variant="primary" icon={ArrowRight} onPress={() => select(next.path)}>
        {t("nextPile")}
      </Button>
    )
  );
  const choice = (
    <QuestionChoice
      path={path}
      typed={typed}
      onType={setTyped}
      onAsk={(feature) => {
        sync.command({ type: "split", path, feature, values: ["yes"] }, seen);
        setDialog(null);
      }}
    />
  );
  const [only] = pile;

  return (
    <div className={styles.columns}>
      <OurTree selected={path} onSelect={select} badge={(path) => <Visitors path={path} />} />
      <Panel className={styles.desk} aria-label={t("desk")}>
        {question && isSplit(node) ? (
          <>
            <h2 aria-live="polite">{asQuestion(question.text)}</h2>
            <Sorter key={`${path} ${question.id}`} question={question} things={pile} isWide>
              {onward}
            </Sorter>
            <div className={styles.nodeTools}>
              <Button icon={Pencil} onPress={() => setDialog("reword")}>
                {t("reword")}
              </Button>
              <Button icon={Replace} onPress={() => setDialog("replace")}>
                {t("replace")}
              </Button>
              <Merge path={path} node={node} />
            </div>
          </>
        ) : (
          <>
            <h2 aria-live="polite">
              {pile.length > 1 && t("whichQuestion", { count: pile.length })}
              {pile.length === 1 && t("ownLeaf", { name: format.text(only?.title) })}
              {pile.length === 0 && t("emptyLeaf")}
            </h2>
            {pile.length > 1 && choice}
            <div className={styles.spread} data-few={pile.length <= 4 || undefined}>
              {pile.map((thing) => (
                <ThingCard key={thing.id} thing={thing} />
              ))}
            </div>
            {pile.length < 2 && onward}
          </>
        )}
      </Panel>
      {dialog === "reword" && question && (
        <Rewording question={question} onClose={() => setDialog(null)} />
      )}
      {dialog === "replace" && (
        <Dialog title={t("replaceTitle")} onClose={() => setDialog(null)}>
          {choice}
        </Dialog>
      )}
    </div>
  );
}
