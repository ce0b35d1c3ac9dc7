import { HandIn } from "../../board/frame/HandIn";
import { usePupil } from "../../board/pupil";
import { BoardTree } from "../GameTree";
import { useTexts } from "./texts";

export function HandInGame() {
  const t = useTexts();
  const { board, view } = usePupil();
  if (view.submission && view.lesson.round.revealed) return null;
  return (
    <HandIn
      drawing={<BoardTree board={board} size="overview" />}
      hint={t(view.lesson.script.game === "guessing" ? "handInGuessing" : "handInPasta")}
    />
  );
}
