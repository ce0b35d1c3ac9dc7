import { ChevronLeft, ChevronRight, PartyPopper } from "lucide-react";
import { useState } from "react";
import type { Card, Schemas, Tree } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { CardFace } from "../../cards/CardFace";
import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { isSplit, nodeAt, stepsTo, total } from "../../tree/paths";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Segmented } from "../../ui/Segmented";
import { Empty, Failure, Loading } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { FEW_LABELS } from "../confusion";
import { WalkingTree } from "../WalkingTree";
import { ByLabel } from "./ByLabel";
import { type Cell, Matrix } from "./Matrix";
import { useResults, useWalks } from "./queries";
import styles from "./results.module.css";
import { useTexts } from "./texts";

const PAGE_SIZE = 12;
/** Cards with values are larger, and must leave the explanation below them in view. */
const PAGE_SIZE_WITH_VALUES = 6;
const VALUES_SHOWN = 3;

/** A small card shows its label as a mark only, which says little where there are many. */
function useIsSmall() {
  const areFew = useNames().labels.length <= FEW_LABELS;
  return (card: Card) => Boolean(card.picture || (card.caption && areFew));
}

/** The confusion matrix, the cards behind its numbers, and why each ended where it did. */
export function Mistakes() {
  const t = useTexts();
  const names = useNames();
  const [{ cell, page }, setWanted] = useState({ cell: null as Cell | null, page: 1 });
  const [chosen, setChosen] = useState<number>();
  const [view, setView] = useState<"byLabel" | "matrix">("byLabel");
  const pageSize = usePupil().cards.training.some(useIsSmall()) ? PAGE_SIZE : PAGE_SIZE_WITH_VALUES;
  const { latest: results, error } = useResults();
  const { latest: walks } = useWalks({ ...(cell ?? { right: false }), page, page_size: pageSize });
  if (!results || !walks) return error ? <Failure error={error} /> : <Loading />;
  if (!results.scored_cards) return <Empty title={t("soon")} />;

  const walk = walks.results.find(({ card }) => card.id === chosen) ?? walks.results[0];
  const areMany = results.labels.length > FEW_LABELS;
  const Table = areMany && view === "byLabel" ? ByLabel : Matrix;
  const turnPage = (by: number) => () => setWanted({ cell, page: page + by });
  return (
    <div
      className={classes(
        styles.mistakes,
        areMany && styles.many,
        areMany && view === "matrix" && styles.stacked,
      )}
    >
      <Panel className={styles.part}>
        {areMany ? (
          <Segmented
            label={t("show")}
            options={(["byLabel", "matrix"] as const).map((id) => ({ id, label: t(id) }))}
            value={view}
            onChange={setView}
          />
        ) : (
          <h2>{t("matrix")}</h2>
        )}
        <Table results={results} chosen={cell} onChoose={(cell) => setWanted({ cell, page: 1 })} />
        <p className={styles.hint}>{t("matrixHint")}</p>
      </Panel>
      <Panel className={styles.part}>
        {walk || cell ? (
          <h2>
            {cell
              ? t("cell", {
                  cards: names.cards(walks.count),
                  label: names.label(cell.label),
                  said: names.label(cell.said),
                })
              : t("wrongCards", { count: walks.count })}
          </h2>
        ) : (
          <Empty icon={PartyPopper} title={t("noMistakes")} />
        )}
        <div className={styles.cards}>
          {walks.results.map(({ card, verdict }) => (
            <button
              key={card.id}
              type="button"
              aria-pressed={card.id === walk?.card.id}
              onClick={() => setChosen(card.id)}
            >
              <Face card={card} tree={results.own.tree} path={verdict.path} />
            </button>
          ))}
        </div>
        <div className={styles.buttons}>
          {walks.previous && (
            <Button icon={ChevronLeft} aria-label={t("earlier")} onPress={turnPage(-1)} />
          )}
          {walks.next && (
            <Button icon={ChevronRight} onPress={turnPage(1)}>
              {t("more")}
            </Button>
          )}
          {cell && (
            <Button onPress={() => setWanted({ cell: null, page: 1 })}>{t("allWrong")}</Button>
          )}
        </div>
      </Panel>
      {walk && <Why {...walk} tree={results.own.tree} />}
    </div>
  );
}

/** A card with no picture or name is known by its values: first those that the tree asked about. */
function Face({ card, tree, path }: { card: Card; tree: Tree; path: string }) {
  const { features } = useNames();
  if (useIsSmall()(card)) return <CardFace card={card} size="small" />;
  const asked = stepsTo(tree, path).map(({ question }) => question.feature);
  const shown = [...new Set([...asked, ...features.map(({ name }) => name)])];
  const values = Object.fromEntries(
    shown
      .slice(0, card.caption ? 0 : VALUES_SHOWN)
      .map((name) => [name, card.values[name] ?? null]),
  );
  return <CardFace card={{ ...card, values }} className={styles.withValues} />;
}

function Why({ card, verdict, tree }: Schemas["WalkedCard"] & { tree: Tree }) {
  const t = useTexts();
  const names = useNames();
  const leaf = nodeAt(tree, verdict.path);
  if (!leaf || isSplit(leaf)) return null;
  const isRight = leaf.label === card.label;
  const counts = { count: leaf.counts[leaf.label] ?? 0, total: total(leaf.counts) };
  return (
    <Panel className={styles.why}>
      <div className={styles.part}>
        <h2>
          {names.card(card)}: {t("why")}
        </h2>
        <ol>
          {!isSplit(tree) && <li>{t("noQuestions")}</li>}
          {stepsTo(tree, verdict.path).map(({ question, answer }, depth) => {
            const value = card.values[question.feature] ?? null;
            return (
              <li key={verdict.path.slice(0, depth)}>
                <b>{names.question(question)}</b>{" "}
                {t(value === null ? "noValue" : "value", {
                  value: names.value(question.feature, value),
                  answer: names.answer(answer),
                })}
              </li>
            );
          })}
          <li>
            {t("leafSays")} <LabelTag label={leaf.label} />.{" "}
            {t(leaf.chosen ? "byHand" : leaf.tie ? "byTie" : "byMajority", counts)}
          </li>
          <li>
            {t(isRight ? "andIs" : "butIs")} <LabelTag label={card.label} />.
          </li>
        </ol>
      </div>
      <WalkingTree
        tree={tree}
        size="projector"
        most={1.2}
        label={t("ownTree")}
        card={card}
        to={verdict.path}
        at={verdict.path}
        right={isRight}
      />
    </Panel>
  );
}
