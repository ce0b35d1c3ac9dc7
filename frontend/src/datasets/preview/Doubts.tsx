import { useState } from "react";
import { useFormat } from "../../i18n/format";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { TextField } from "../../ui/Field";
import { Panel } from "../../ui/Surface";
import type { Doubt } from "../types";
import styles from "./preview.module.css";
import { useTexts } from "./texts";
import type { Bench } from "./useShaping";

type Props = { bench: Bench; doubts: Doubt[]; titleOf: (column: string) => string };

/** What the reader would not guess, column by column. */
export function Doubts({ bench, doubts, titleOf }: Props) {
  const t = useTexts();
  if (doubts.length === 0) return null;
  return (
    <Panel id="doubts" className={classes(layout.stack, styles.doubts)} aria-label={t("doubts")}>
      <h2>{t("doubts")}</h2>
      {[...new Set(doubts.map(({ column }) => column))].map((column) => {
        const own = doubts.filter((doubt) => doubt.column === column);
        const ambiguous = own.find(({ code }) => code === "ambiguous_number");
        const strays = own.filter((doubt) => doubt !== ambiguous);
        return (
          <fieldset key={column} className={classes(layout.tight, styles.doubt)}>
            <legend>{titleOf(column)}</legend>
            {ambiguous && <Ambiguous bench={bench} doubt={ambiguous} />}
            {strays.map((doubt) => (
              <Stray key={doubt.text} bench={bench} doubt={doubt} />
            ))}
            {strays.length > 0 && <AllStrays bench={bench} column={column} strays={strays} />}
          </fieldset>
        );
      })}
    </Panel>
  );
}

function Ambiguous({ bench, doubt }: { bench: Bench; doubt: Doubt }) {
  const t = useTexts();
  const format = useFormat();
  const [, whole = "", mark, rest = ""] = /(\d+)([.,])(\d+)/.exec(doubt.text) ?? [];
  const asDecimal = mark === "," ? "comma" : "point";
  const asThousands = mark === "," ? "point" : "comma";
  return (
    <div className={layout.row}>
      <p className={styles.asked}>{t("ambiguous", { row: String(doubt.row), text: doubt.text })}</p>
      <Button onPress={() => bench.choose(doubt.column, { decimal: asDecimal })}>
        {t("asDecimal", { about: format.rounded(Number(`${whole}.${rest}`), 1) })}
      </Button>
      <Button onPress={() => bench.choose(doubt.column, { decimal: asThousands })}>
        {t("asThousands", { number: Number(whole + rest) })}
      </Button>
    </div>
  );
}

function Stray({ bench, doubt }: { bench: Bench; doubt: Doubt }) {
  const t = useTexts();
  const [typed, setTyped] = useState("");

  function correct() {
    const corrections = { ...bench.choiceOf(doubt.column).corrections, [doubt.text]: typed };
    // An earlier correction may itself be the stray.
    for (const [from, to] of Object.entries(corrections)) {
      if (to === doubt.text) corrections[from] = typed;
    }
    bench.choose(doubt.column, { corrections });
  }

  return (
    <form
      className={layout.row}
      onSubmit={(event) => {
        event.preventDefault();
        correct();
      }}
    >
      <p className={styles.asked}>
        {t(doubt.code === "other_unit" ? "otherUnit" : "strayText", {
          row: String(doubt.row),
          text: doubt.text.slice(0, 80),
        })}
      </p>
      <TextField
        label={t("correctNumber", { text: doubt.text })}
        hideLabel
        placeholder={t("rightNumber")}
        className={styles.correction}
        value={typed}
        onChange={(text) => setTyped(text.trimStart())}
      />
      <Button type="submit" isDisabled={!typed}>
        {t("correct")}
      </Button>
    </form>
  );
}

function AllStrays({ bench, column, strays }: { bench: Bench; column: string; strays: Doubt[] }) {
  const t = useTexts();
  const byCode = new Map(strays.map(({ code, cells }) => [code, cells]));
  const count = [...byCode.values()].reduce((sum, cells) => sum + cells);
  return (
    <div className={layout.row}>
      <Button onPress={() => bench.choose(column, { strays: "missing" })}>
        {t("countAsMissing", { count })}
      </Button>
      <Button onPress={() => bench.choose(column, { kind: "category", cut: null })}>
        {t("readAsCategories")}
      </Button>
      <Button onPress={() => bench.choose(column, { drop: true })}>{t("drop")}</Button>
    </div>
  );
}
