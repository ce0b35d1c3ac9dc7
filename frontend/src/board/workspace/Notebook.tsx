import { NotebookPen, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Answer, Side, Tree, Value } from "../../api/types";
import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { useFormat } from "../../i18n/format";
import type { Draft } from "../../sorting/props";
import { total } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Empty } from "../../ui/States";
import { Badge } from "../../ui/Surface";
import { Checkbox } from "../../ui/Switch";
import { usePupil } from "../pupil";
import styles from "./Notebook.module.css";
import { useTexts } from "./texts";
import { ranked, type Try } from "./tries";
import { ValueField } from "./ValueField";

const SIDE_BY_SIDE = 3;

type Props = {
  tries: readonly Try[];
  node: Side;
  onTakeUp: (draft: Draft) => void;
  /** The button that puts a question into the tree. */
  action: (draft: Draft) => ReactNode;
};

/** What was tried at this node, the best first, and a few of them side by side as little trees. */
export function Notebook({ tries, node, onTakeUp, action }: Props) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const { view, board } = usePupil();
  const { criterion, help_level, max_depth } = view.lesson.rules;
  const [newCard, setNewCard] = useState<Record<string, Value>>({});
  // Until the pupil says otherwise, the best features are compared, each by its best try.
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const all = ranked(tries);
  const leaders = all
    .filter((entry) => entry === all.find(({ draft }) => draft.feature === entry.draft.feature))
    .slice(0, SIDE_BY_SIDE);
  const isCompared = (entry: Try) => ticks[entry.id] ?? leaders.includes(entry);
  const compared = all.filter(isCompared);
  const said = new Set(compared.flatMap(({ outcome }) => [outcome.yes.label, outcome.no.label]));
  const asked = names.features.filter(({ name }) =>
    compared.some(({ draft }) => draft.feature === name),
  );
  const best = all[0]?.outcome;

  if (!best) {
    return (
      <Empty icon={NotebookPen} title={t("notebookEmpty")}>
        <p>{t(help_level > 1 ? "notebookHint" : "notebookHintCounting")}</p>
      </Empty>
    );
  }
  const trees = (
    <>
      <p className={styles.legend}>
        {[...said].sort().map((label) => (
          <LabelTag key={label} label={label} />
        ))}
      </p>
      <div className={styles.compared}>
        {compared.map((entry) => (
          <Stump
            key={entry.id}
            entry={entry}
            node={node}
            isBest={all.length > 1 && entry.outcome.impurity - best.impurity < 1e-12}
            action={action(entry.draft)}
            answer={answerTo(entry.draft, newCard[entry.draft.feature] ?? null)}
          />
        ))}
      </div>
    </>
  );
  const ranking = (
    <table className={styles.tries}>
      <thead>
        <tr>
          <th>{t("tried")}</th>
          <th>{t("errors")}</th>
          {criterion !== "errors" && <th>{t(criterion)}</th>}
          {criterion !== "errors" && <th>{t("gain")}</th>}
          <th>{t("sideBySide")}</th>
        </tr>
      </thead>
      <tbody>
        {all.map((entry) => (
          <tr key={entry.id}>
            <th scope="row">
              <Button variant="quiet" onPress={() => onTakeUp(entry.draft)}>
                {names.question(entry.draft)}
              </Button>
              {entry.by && <Badge>{entry.by}</Badge>}
            </th>
            <td>{format.number(entry.outcome.errors)}</td>
            {criterion !== "errors" && <td>{format.rounded(entry.outcome.impurity, 3)}</td>}
            {criterion !== "errors" && (
              <td>
                {format.rounded(entry.outcome.gain, 3)}
                <i
                  className={styles.gain}
                  style={{ width: `${(100 * entry.outcome.gain) / (best.gain || 1)}%` }}
                />
              </td>
            )}
            <td>
              <Checkbox
                aria-label={t("compareThis", { question: names.question(entry.draft) })}
                isSelected={isCompared(entry)}
                onChange={(tick) => setTicks({ ...ticks, [entry.id]: tick })}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  // Without thresholds a feature has about one row, and the list is the ranking of the features.
  const ranksFeatures = names.features.every(({ kind }) => kind === "category");
  return (
    <div className={styles.notebook}>
      {/* Where one question is the whole tree, these are rivals for a real prediction. */}
      {max_depth === 1 && total(node.counts) === board.cards && asked.length > 0 && (
        <fieldset className={styles.newCard}>
          <legend>{t("newCard")}</legend>
          {asked.map((feature) => (
            <ValueField
              key={feature.name}
              feature={feature}
              value={newCard[feature.name] ?? null}
              onChange={(value) => setNewCard({ ...newCard, [feature.name]: value })}
            />
          ))}
        </fieldset>
      )}
      {ranksFeatures && ranking}
      {trees}
      {!ranksFeatures && ranking}
    </div>
  );
}

function answerTo({ threshold, values }: Draft, value: Value): Answer | null {
  if (value === null) return null;
  const isYes = values ? values.includes(String(value)) : Number(value) <= Number(threshold);
  return isYes ? "yes" : "no";
}

type StumpProps = {
  node: Side;
  action: ReactNode;
  entry: Try;
  isBest: boolean;
  /** The new card's, once it has a value. */
  answer: Answer | null;
};

/** A tree of one question, with how sure each of its leaves is. */
function Stump({ entry: { draft, outcome }, node, isBest, action, answer }: StumpProps) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const { criterion } = usePupil().view.lesson.rules;
  const leaf = ({ label, tie, counts }: Side) => ({ label, tie, counts, chosen: false });
  const sure = ({ counts, label }: Side) =>
    total(counts)
      ? t("sure", { percent: format.percent((counts[label] ?? 0) / total(counts)) })
      : "–";
  const tree = {
    ...draft,
    missing: outcome.missing,
    counts: node.counts,
    yes: leaf(outcome.yes),
    no: leaf(outcome.no),
  };
  return (
    <article className={classes(styles.stump, isBest && styles.best)}>
      {isBest && (
        <Badge tone="good" icon={Star} className={styles.rosette}>
          {t(criterion === "errors" ? "fewestErrors" : "purest")}
        </Badge>
      )}
      <div className={styles.drawing}>
        <TreeView
          tree={tree as Tree}
          size="projector"
          hideLegend
          label={names.question(draft)}
          lit={answer?.charAt(0)}
        />
      </div>
      <div className={styles.confidence}>
        {[outcome.yes, outcome.no].map((side, at) => (
          <p key={at}>
            <b>{sure(side)}</b>
            {t("outOf", { part: side.counts[side.label] ?? 0, whole: total(side.counts) })}
          </p>
        ))}
      </div>
      <p className={styles.score}>
        <b>{t("errorCount", { count: outcome.errors })}</b>{" "}
        {criterion !== "errors" && `${t(criterion)}\u00a0${format.rounded(outcome.impurity, 3)}`}
      </p>
      {answer && (
        <p role="status" className={styles.verdict}>
          <span className="unseen">{t("newCardIs")}</span>{" "}
          <LabelTag label={outcome[answer].label} /> {sure(outcome[answer])}
        </p>
      )}
      {action}
    </article>
  );
}
