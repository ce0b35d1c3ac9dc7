import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { isSplit, nodesOf, stepsTo, total } from "../../tree/paths";
import { Dialog } from "../../ui/Dialog";
import { usePupil } from "../pupil";
import styles from "./dialogs.module.css";
import { useTexts } from "./texts";

/** The tree as one if-then sentence for each leaf. */
export function Sentences({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const names = useNames();
  const { board, view } = usePupil();
  const countsForPupils = view.lesson.rules.help_level > 1;
  return (
    <Dialog title={t("sentencesTitle")} onClose={onClose}>
      {!isSplit(board.tree) && <p>{t("noQuestionYet")}</p>}
      <ol className={styles.sentences}>
        {nodesOf(board.tree).map(({ path, node }) =>
          isSplit(node) || !(path || countsForPupils) ? null : (
            <li key={path}>
              {stepsTo(board.tree, path).map(({ question, answer }, at) => (
                <p key={at}>
                  <i>{t(at ? "and" : "if")}</i> {names.condition(question, answer)}
                </p>
              ))}
              <p>
                <i>{t(path ? "thus" : "always")}</i> <LabelTag label={node.label} />
              </p>
              <small>
                {t("trueFor", { part: node.counts[node.label] ?? 0, count: total(node.counts) })}
              </small>
            </li>
          ),
        )}
      </ol>
    </Dialog>
  );
}
