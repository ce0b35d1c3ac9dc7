import type { Schemas, Tree } from "../../api/types";
import { useNames } from "../../cards/deck";
import { DepthChart } from "../../charts/DepthChart";
import { useFormat } from "../../i18n/format";
import { isSplit, nodeAt, stepsTo } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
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
  const format = useFormat();
  const { latest: results, error } = useResults();
  if (!results) return error ? <Failure error={error} /> : <Loading />;
  const { own, computer, departures, train_cards, scored_cards } = results;

  function does(tree: Tree, path: string) {
    const node = nodeAt(tree, path) ?? tree;
    if (isSplit(node)) return t("asks", { question: names.question(node) });
    return t("says", { label: names.label(node.label) });
  }

  function departure(path: string) {
    const way = stepsTo(own.tree, path).map((step) => names.condition(step.question, step.answer));
    return t("differs", {
      where: path ? t("at", { way: format.list(way) }) : t("atStart"),
      own: does(own.tree, path),
      computer: does(computer.tree, path),
    });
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
      <TreeView tree={tree} label={title} marked={departures} />
    </figure>
  );

  return (
    <div className={styles.comparison}>
      <Panel className={styles.part}>
        <h2>{t(departures.length ? "departs" : "same")}</h2>
        {departures.map((path) => (
          <p key={path} className={styles.departure}>
            {departure(path)}
          </p>
        ))}
        <div className={styles.pair}>
          {figure(t("ownTree"), own)}
          {figure(t("computersTree"), computer)}
        </div>
      </Panel>
      <Panel className={styles.part}>
        <h2>{t("importance")}</h2>
        <p className={styles.hint}>{t("importanceHint")}</p>
        <Importance results={results} />
      </Panel>
      <Panel className={styles.part}>
        <h2>{t("depths")}</h2>
        <p className={styles.hint}>{t("depthsHint")}</p>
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
