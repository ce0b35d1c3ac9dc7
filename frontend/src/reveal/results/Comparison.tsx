import type { Schemas, Tree } from "../../api/types";
import { usePupil } from "../../board/pupil";
import { useNames } from "../../cards/deck";
import { DepthChart } from "../../charts/DepthChart";
import { BoxMap, mapAxes } from "../../plane/BoxMap";
import { isSplit, nodeAt, stepsTo } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { classes } from "../../ui/classes";
import { Failure, Loading } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { Importance } from "./Importance";
import { useResults } from "./queries";
import styles from "./results.module.css";
import { useTexts } from "./texts";

/** The group's tree against the computer's: their questions, their features and their depth. */
export function Comparison() {
  const t = useTexts();
  const names = useNames();
  const { view, cards } = usePupil();
  const axes = mapAxes(view.lesson);
  const { latest: results, error } = useResults();
  if (!results) return error ? <Failure error={error} /> : <Loading />;
  const { own, computer, departures, train_cards, scored_cards } = results;

  function does(tree: Tree, path: string) {
    const node = nodeAt(tree, path) ?? tree;
    if (isSplit(node)) return t("asks", { question: names.question(node) });
    return t("says", { label: names.label(node.label) });
  }

  // The one nearest the root matters most; the others are only ringed.
  const [first, ...others] = [...departures].sort((a, b) => a.length - b.length);

  function departure(path: string) {
    const way = stepsTo(own.tree, path).map((step) => names.condition(step.question, step.answer));
    return (
      <p className={styles.departure}>
        <span className={styles.hint}>{path ? way.join(" → ") : t("atStart")}</span>{" "}
        {t("differs", { own: does(own.tree, path), computer: does(computer.tree, path) })}{" "}
        {others.length > 0 && t("elsewhere", { count: others.length })}
      </p>
    );
  }

  const figure = (title: string, { tree, train_correct, test_correct }: Schemas["Examined"]) => (
    <figure>
      <figcaption>
        <b>{title}</b>
        <span className={styles.hint}>
          {t("score", {
            train: train_correct,
            trainCards: train_cards,
            test: test_correct,
            testCards: scored_cards,
          })}
        </span>
      </figcaption>
      {axes && <BoxMap {...axes} tree={tree} cards={cards.training} />}
      <TreeView
        tree={tree}
        label={title}
        marked={departures}
        size={axes ? "thumbnail" : "projector"}
        most={axes ? undefined : 1.2}
        open={[first ?? ""]}
      />
    </figure>
  );

  return (
    <div className={styles.comparison}>
      <Panel className={styles.trees}>
        <h2>{t(first === undefined ? "same" : "departs")}</h2>
        {first !== undefined && departure(first)}
        <div className={classes(styles.pair, axes && styles.withMaps)}>
          {figure(t("ownTree"), own)}
          {figure(t("computersTree"), computer)}
        </div>
      </Panel>
      <Panel className={styles.part}>
        <h2>{t("importance")}</h2>
        <p className={styles.hint}>{t("importanceHint")}</p>
        <Importance results={results} />
      </Panel>
      <Panel className={styles.depths}>
        <h2>{t("depths")}</h2>
        <div className={styles.chart}>
          <DepthChart
            scores={results.depths}
            hideTest={!scored_cards}
            own={{
              depth: own.depth,
              train_accuracy: own.train_correct / train_cards,
              test_accuracy: own.test_correct / (scored_cards || 1),
            }}
          />
        </div>
      </Panel>
    </div>
  );
}
