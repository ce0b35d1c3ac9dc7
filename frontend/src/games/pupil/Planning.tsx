import { Bot, Table2 } from "lucide-react";
import { unwrap } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { usePupil } from "../../board/pupil";
import { Button } from "../../ui/Button";
import { Empty, Failure } from "../../ui/States";
import { Comparison } from "../Comparison";
import { isFinished } from "../Figures";
import { type Drawn, gapsIn } from "../table";
import styles from "./game.module.css";
import { HandInGame } from "./HandInGame";
import { useTexts } from "./texts";

function verdictOf({ table: own }: Drawn, { table: its }: Drawn) {
  if (!isFinished(own) || !isFinished(its)) return "computerHint";
  const saved = own.lengths.average - its.lengths.average;
  return Math.abs(saved) < 1e-9 ? "computerLevel" : saved > 0 ? "computerAhead" : "computerBehind";
}

/** What the computer makes of the group's own table. */
export function Planning({ onFill }: { onFill: () => void }) {
  const t = useTexts();
  const { api, group, board, view } = usePupil();
  const own = board as Drawn;
  const { latest, error } = useFetched(`${board.revision} ${board.lesson_revision}`, () =>
    unwrap(api.GET("/api/v1/groups/{id}/own-computer/", { params: group })),
  );
  if (!own.table.questions.length) return <Empty icon={Bot} title={t("computerNeeds")} />;
  if (error && !latest) return <Failure error={error} />;
  const gaps = gapsIn(own.table);
  return (
    <>
      <div className={styles.bar}>
        <p role="status">
          <b>{t(latest ? verdictOf(own, latest) : "computerHint")}</b>{" "}
          {gaps > 0 && t("computerGaps", { count: gaps })}
        </p>
        {gaps > 0 && (
          <Button icon={Table2} onPress={onFill}>
            {t("fillGaps")}
          </Button>
        )}
        {view.lesson.script.game === "guessing" && <HandInGame />}
      </div>
      <Comparison name={t("ourTree")} own={own} computer={latest} />
    </>
  );
}
