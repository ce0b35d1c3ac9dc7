import { ArrowRight, Eraser, Plus } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, useState } from "react";
import { DialogButton } from "../../teacher/shell/DialogButton";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Panel } from "../../ui/Surface";
import shared from "../datasets.module.css";
import { Heading } from "../Heading";
import { EMPTY_GRID, fileOfText, type Grid, keepGrid, keptGrid, textOfGrid, written } from "./grid";
import styles from "./sources.module.css";
import { useTexts } from "./texts";

const MAX_PASTED_CELLS = 2000;
const ROW_STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

export function TypingPage({ onFile }: { onFile: (file: File) => void }) {
  const t = useTexts();
  const [grid, setGrid] = useState(keptGrid);
  const examples = t("exampleHeader").split(",");
  const hasCards = grid.filter((row) => row.some(Boolean)).length > 1;

  function change(next: Grid) {
    keepGrid(next);
    setGrid(next);
  }

  function paste(event: ClipboardEvent, y: number, x: number) {
    const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
    const block = text.split(/\r?\n/).map((line) => line.split("\t"));
    if (block.flat().length === 1) return;
    event.preventDefault();
    if (block.flat().length > MAX_PASTED_CELLS) onFile(fileOfText(text, t("pasted")));
    else change(written(grid, y, x, block));
  }

  function move(event: KeyboardEvent<HTMLElement>, y: number, x: number) {
    const step = ROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const row = event.currentTarget.closest("table")?.rows[y + step];
    row?.querySelectorAll("input")[x]?.focus();
  }

  return (
    <div className={layout.page}>
      <Heading title={t("type")} />
      <Panel className={layout.stack}>
        <p>{t("typeIntro")}</p>
        <div className={shared.scrolls}>
          <table className={styles.grid}>
            <tbody>
              {grid.map((row, y) => (
                <tr key={y}>
                  <th scope="row">{y || <span className="unseen">{t("header")}</span>}</th>
                  {row.map((cell, x) => (
                    <td key={x}>
                      <input
                        aria-label={t(y ? "cell" : "headerCell", { card: y, column: x + 1 })}
                        placeholder={y ? undefined : examples[x]}
                        value={cell}
                        autoCapitalize="off"
                        onChange={({ target }) => change(written(grid, y, x, [[target.value]]))}
                        onPaste={(event) => paste(event, y, x)}
                        onKeyDown={(event) => move(event, y, x)}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <div className={layout.spread}>
          <Button
            icon={Plus}
            onPress={() => change(written(grid, 0, grid[0]?.length ?? 0, [[""]]))}
          >
            {t("addColumn")}
          </Button>
          <DialogButton
            variant="quiet"
            icon={Eraser}
            dialog={(close) => (
              <Confirm
                title={t("clearQuestion")}
                action={t("clear")}
                danger
                onConfirm={() => change(EMPTY_GRID)}
                onClose={close}
              />
            )}
          >
            {t("clear")}
          </DialogButton>
        </div>
      </Panel>
      <div className={shared.actions}>
        <Button
          variant="primary"
          isDisabled={!hasCards}
          onPress={() => onFile(fileOfText(textOfGrid(grid), t("typed")))}
        >
          {t("toPreview")}
          <ArrowRight aria-hidden />
        </Button>
      </div>
    </div>
  );
}
