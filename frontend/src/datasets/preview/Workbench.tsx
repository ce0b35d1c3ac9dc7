import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "../../api/client";
import { CardFace } from "../../cards/CardFace";
import { DeckProvider } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { useFormat } from "../../i18n/format";
import layout from "../../teacher/shell/layout.module.css";
import { useRefusalText } from "../../teacher/shell/refusals";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Select } from "../../ui/Select";
import { Notice, Panel } from "../../ui/Surface";
import shared from "../datasets.module.css";
import { cardOf, deckOf } from "../deck";
import { useTexts as useSharedTexts } from "../texts";
import type { Preview } from "../types";
import { ColumnTile } from "./ColumnTile";
import { Doubts } from "./Doubts";
import styles from "./preview.module.css";
import { HeaderRow, ReadingNotes } from "./ReadingNotes";
import { Spoilers } from "./Spoilers";
import { useTexts } from "./texts";
import type { Bench } from "./useShaping";

const FEATURES_ON_A_CARD = 10;

type Props = {
  bench: Bench;
  /** The share of a file that has been sent, while the server works. */
  progress: number | null;
  isFile?: boolean;
  top?: ReactNode;
  /** The buttons that end the work. */
  children: ReactNode;
};

/** The preview of a table, new or stored, in which the teacher shapes it. */
export function Workbench({ bench, progress, isFile, top, children }: Props) {
  const t = useTexts();
  const { preview } = bench;
  if (!preview) {
    return (
      <Panel className={layout.stack}>
        {bench.error ? (
          <Refused bench={bench} isFile={isFile} />
        ) : (
          <Progress sent={progress ?? 1} />
        )}
      </Panel>
    );
  }
  return (
    <>
      <Shown bench={bench} preview={preview} isFile={isFile} top={top} />
      <div className={shared.actions}>
        <div className={styles.status}>
          {bench.error ? (
            <Refused bench={bench} />
          ) : progress !== null ? (
            <Progress sent={progress} />
          ) : (
            preview.doubts.length > 0 && <a href="#doubts">{t("settleFirst")}</a>
          )}
        </div>
        {bench.isChanged && (
          <Button variant="quiet" onPress={bench.discard}>
            {t("discard")}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}

function Shown({
  bench,
  preview,
  isFile,
  top,
}: Omit<Props, "progress" | "children"> & { preview: Preview }) {
  const t = useTexts();
  const s = useSharedTexts();
  const format = useFormat();
  const { target, labels } = preview;
  const titleOf = (name: string) =>
    bench.choiceOf(name).name ||
    format.text(preview.columns.find((column) => column.name === name)?.title) ||
    name;
  const kept = preview.columns
    .filter(({ name }) => !bench.choiceOf(name).drop)
    .map((column) => ({ ...column, title: { en: titleOf(column.name) } }));
  const { features, labels: labelInfos } = deckOf(kept, target, labels);
  const deck = { features: features.slice(0, FEATURES_ON_A_CARD), labels: labelInfos };

  return (
    <DeckProvider deck={deck}>
      <Doubts bench={bench} doubts={preview.doubts} titleOf={titleOf} />
      <Panel className={layout.stack}>
        <div className={styles.settings}>
          {top}
          {preview.sheets.length > 1 && (
            <Select
              label={t("sheet")}
              options={preview.sheets.map((id) => ({ id, label: id }))}
              value={preview.sheet ?? ""}
              onChange={(sheet) => bench.restart({ sheet })}
            />
          )}
          <Select
            label={t("target")}
            options={[
              ...(target ? [] : [{ id: "", label: t("chooseTarget") }]),
              ...kept.map(({ name }) => ({ id: name, label: titleOf(name) })),
            ]}
            value={bench.shaping.target ?? ""}
            onChange={bench.setTarget}
          />
        </div>
        {labels.length > 0 && (
          <p className={styles.labels}>
            {labels.map((label) => (
              <LabelTag key={label} label={label} />
            ))}
          </p>
        )}
        <Spoilers spoilers={preview.spoilers} titleOf={titleOf} />
        <ReadingNotes bench={bench} preview={preview} isFile={isFile} />
      </Panel>
      {preview.card_count > 0 && (
        <section className={layout.tight}>
          <h2>{t("asPupilsSee", { cards: s("cards", { count: preview.card_count }) })}</h2>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div className={classes(shared.scrolls, styles.cards)} tabIndex={0}>
            {preview.cards.map((row) => (
              <CardFace key={row.row} card={cardOf(row, kept, target)} />
            ))}
          </div>
          {features.length > FEATURES_ON_A_CARD && (
            <p className={layout.hint}>
              {t("moreFeatures", { shown: FEATURES_ON_A_CARD, count: features.length })}
            </p>
          )}
        </section>
      )}
      <section className={layout.tight}>
        <h2>{s("columns", { count: kept.length })}</h2>
        <div className={styles.tiles}>
          {preview.columns.map((column) => (
            <ColumnTile
              key={column.name}
              bench={bench}
              column={column}
              title={titleOf(column.name)}
              isTarget={column.name === target}
            />
          ))}
        </div>
      </section>
    </DeckProvider>
  );
}

function Progress({ sent }: { sent: number }) {
  const t = useTexts();
  const format = useFormat();
  return (
    <label className={styles.progress}>
      {sent < 1 ? t("sending", { share: format.percent(sent) }) : t("reading")}
      <progress value={sent < 1 ? sent : undefined} />
    </label>
  );
}

function Refused({ bench, isFile }: Pick<Props, "bench" | "isFile">) {
  const t = useTexts();
  const refusal = useRefusalText();
  const { error } = bench;
  const code = error instanceof ApiError && error.isFinal ? error.code : null;
  return (
    <div role="alert" className={layout.row}>
      <Notice tone="bad" icon={CircleAlert} className={layout.grow}>
        {refusal(error)}
      </Notice>
      {!code && <Button onPress={() => bench.retry()}>{t("retry")}</Button>}
      {code && bench.undo && <Button onPress={bench.undo}>{t("undo")}</Button>}
      {isFile && (code === "long_row" || code === "bad_header_row") && <HeaderRow bench={bench} />}
    </div>
  );
}
