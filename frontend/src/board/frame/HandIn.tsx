import { Check, CircleAlert, Info, Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { unwrap } from "../../api/client";
import { useRefusal } from "../../i18n/refusals";
import { questionsIn } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { Badge, Notice } from "../../ui/Surface";
import { usePupil, useSynced } from "../pupil";
import { Scores } from "../Scores";
import styles from "./frame.module.css";
import { useTexts } from "./texts";

function useStanding() {
  const { board, view } = usePupil();
  if (!view.submission) return "open";
  const { tree, board_revision } = view.submission;
  // Looser rules bring hidden questions back without an edit.
  const isUntouched =
    board_revision === board.revision && questionsIn(tree) === questionsIn(board.tree);
  // Undoing back to the tree that was handed in is no change. A game hands in its table too.
  const isBack = !board.table && JSON.stringify(tree) === JSON.stringify(board.tree);
  return isUntouched || isBack ? "handedIn" : "changed";
}

const ICONS = { open: Send, handedIn: Check, changed: CircleAlert };

/** A game draws the board's tree itself, and says itself what handing in means. */
type Props = { drawing?: ReactNode; hint?: string };

export function HandIn(props: Props) {
  const t = useTexts();
  const standing = useStanding();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant={standing === "open" ? "primary" : "secondary"}
        icon={ICONS[standing]}
        className={styles[standing]}
        onPress={() => setIsOpen(true)}
      >
        <span className={standing === "open" ? undefined : styles.wordy}>{t(standing)}</span>
      </Button>
      {isOpen && <HandInDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function HandInDialog({ drawing, hint, onClose }: Props & { onClose: () => void }) {
  const t = useTexts();
  const refusal = useRefusal();
  const { api, group, sync, board, view } = usePupil();
  const { submission, submissions_left: triesLeft, lesson } = view;
  const standing = useStanding();
  const isSyncing = useSynced(sync, "pending").length > 0;
  const [looksBack, setLooksBack] = useState(false);
  const [isSending, setIsSending] = useState(false);
  const [problem, setProblem] = useState<unknown>();

  async function handIn() {
    setIsSending(true);
    setProblem(undefined);
    try {
      const body = { revision: board.revision };
      await unwrap(api.POST("/api/v1/groups/{id}/submissions/", { params: group, body }));
      sync.refresh();
    } catch (error) {
      setProblem(error);
    }
    setIsSending(false);
  }

  const handed = standing === "handedIn" || looksBack ? submission : null;
  const tree = handed?.tree ?? board.tree;
  const right = handed?.train_correct ?? board.cards - board.errors;
  const canHandIn = standing !== "handedIn" && triesLeft !== 0;
  const actions = (
    <>
      <Button onPress={onClose}>{t(canHandIn ? "notYet" : "done")}</Button>
      {canHandIn && (
        <Button
          variant="primary"
          icon={Send}
          isDisabled={isSyncing || looksBack}
          isPending={isSending}
          onPress={handIn}
        >
          {t("handInThis")}
        </Button>
      )}
    </>
  );

  return (
    <Dialog wide title={t(`${standing}Title`)} onClose={onClose} actions={actions}>
      {standing === "changed" && (
        <Segmented
          label={t("whichTree")}
          value={looksBack ? "then" : "now"}
          onChange={(id) => setLooksBack(id === "then")}
          options={[
            { id: "now", label: t("treeNow") },
            { id: "then", label: t("treeThen") },
          ]}
        />
      )}
      <div className={styles.preview}>
        {(!looksBack && drawing) || (
          <TreeView tree={tree} conceal={lesson.rules.help_level < 2 && !questionsIn(tree)} />
        )}
      </div>
      <p className={styles.facts}>
        <Badge>{t("questions", { count: questionsIn(tree) })}</Badge>
        {lesson.rules.help_level > 1 && (
          <Badge tone="training">{t("trainingRight", { part: right, whole: board.cards })}</Badge>
        )}
        {handed && handed.test_correct !== null && handed.scored_cards > 0 && (
          <Badge tone="test">
            {t("testRight", { part: handed.test_correct, whole: handed.scored_cards })}
          </Badge>
        )}
      </p>
      <Notice tone={problem ? "bad" : "brand"} icon={problem ? CircleAlert : Info}>
        {problem
          ? refusal(problem)
          : isSyncing
            ? t("stillSyncing")
            : lesson.round.revealed
              ? t("late")
              : triesLeft === null
                ? (hint ?? t("sealed"))
                : t("triesLeft", { count: triesLeft })}
      </Notice>
      {triesLeft !== null && submission && <Scores />}
    </Dialog>
  );
}
