import { Pencil, Plus, Table2 } from "lucide-react";
import { type FormEvent, useState } from "react";
import { usePupil } from "../../board/pupil";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Empty } from "../../ui/States";
import { FeatureTable } from "../FeatureTable";
import { asQuestion, gapsIn, MAX_QUESTION, type OwnQuestion, type Thing } from "../table";
import styles from "./game.module.css";
import { UndoRedo } from "./OurTree";
import { Rewording } from "./Rewording";
import { Sorter } from "./Sorter";
import { useTexts } from "./texts";
import { useDrawn } from "./useDrawn";

/** The tree as a table. A column's gaps are filled by sorting, like a node's pile. */
export function Filling() {
  const t = useTexts();
  const { sync } = usePupil();
  const { table } = useDrawn();
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState<{ id: string; card?: number }>();
  const [edited, setEdited] = useState<{ question?: OwnQuestion; thing?: Thing }>();
  const question = table.questions.find(({ id }) => id === picked?.id);
  const gaps = gapsIn(table);
  const gappy = table.questions.find(({ yes, no }) => yes.length + no.length < table.things.length);

  function add(event: FormEvent) {
    event.preventDefault();
    if (typed.trim()) sync.command({ type: "idea", text: typed.trim() });
    setTyped("");
  }

  if (!table.things.length) return <Empty icon={Table2} title={t("playFirst")} />;
  const actions = (
    <>
      <Button icon={Pencil} onPress={() => setEdited({ question })}>
        {t("reword")}
      </Button>
      <Button onPress={() => setPicked(undefined)}>{t("done")}</Button>
    </>
  );
  return (
    <>
      <form className={styles.bar} onSubmit={add}>
        <p role="status">{gaps ? t("gaps", { count: gaps }) : t("noGaps")}</p>
        <TextField
          hideLabel
          label={t("anotherQuestion")}
          placeholder={t("anotherQuestion")}
          autoComplete="off"
          maxLength={MAX_QUESTION}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" icon={Plus} aria-label={t("add")} isDisabled={!typed.trim()} />
        <UndoRedo />
      </form>
      <FeatureTable
        table={table}
        onQuestion={({ id }) => setPicked({ id })}
        onCell={({ id }, thing) => setPicked({ id, card: thing.id })}
        onThing={(thing) => setEdited({ thing })}
      />
      {question && !edited && (
        <Dialog
          title={asQuestion(question.text)}
          onClose={() => setPicked(undefined)}
          actions={actions}
        >
          <Sorter key={question.id} question={question} things={table.things} first={picked?.card}>
            {gappy && (
              <Button variant="primary" onPress={() => setPicked({ id: gappy.id })}>
                {t("nextQuestion")}
              </Button>
            )}
          </Sorter>
        </Dialog>
      )}
      {edited && <Rewording {...edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
