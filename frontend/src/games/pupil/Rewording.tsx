import { usePupil } from "../../board/pupil";
import { isAsked, type OwnQuestion, type Thing } from "../table";
import { WordingDialog } from "../WordingDialog";

type Props = { question?: OwnQuestion; thing?: Thing; onClose: () => void };

/** Changes or drops a question, or a thing that the group has added. */
export function Rewording({ question, thing, onClose }: Props) {
  const { sync, board, view } = usePupil();
  const what = question ? { question: question.id } : { card: thing?.id };
  const canReword = question || view.lesson.script.game === "guessing";
  const canDrop = !question || !isAsked(board.tree, question);
  return (
    <WordingDialog
      question={question}
      thing={thing}
      onSave={canReword ? (text) => sync.command({ type: "reword", ...what, text }) : undefined}
      onRemove={canDrop ? () => sync.command({ type: "drop", ...what }) : undefined}
      onClose={onClose}
    />
  );
}
