import type { Schemas } from "../../api/types";
import { questionsIn } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Loading } from "../../ui/States";
import { Badge } from "../../ui/Surface";
import styles from "./replay.module.css";
import { useTexts } from "./texts";
import type { Replay } from "./useReplay";

type Props = { replay: Replay; withBest: boolean; onWall?: boolean };

/** The finished greedy tree, and then the best tree beside it. */
export function Finish({ replay, withBest, onWall }: Props) {
  const t = useTexts();

  function figure(title: string, { tree, train_correct, test_correct }: Schemas["Grown"]) {
    return (
      <figure>
        <figcaption>
          <b>{title}</b>
          <Badge tone="training">
            {t("training", { right: train_correct, total: replay.train_cards })}
          </Badge>
          {test_correct !== null && replay.scored_cards > 0 && (
            <Badge tone="test">
              {t("test", { right: test_correct, total: replay.scored_cards })}
            </Badge>
          )}
          <Badge>{t("questions", { count: questionsIn(tree) })}</Badge>
        </figcaption>
        <TreeView tree={tree} label={title} size={onWall ? "projector" : "overview"} />
      </figure>
    );
  }

  return (
    <div className={styles.finish}>
      {figure(t("greedy"), replay.greedy)}
      {withBest &&
        replay.best &&
        figure(t(replay.proved ? "best" : "bestFound", { depth: replay.best_depth }), replay.best)}
      {withBest && !replay.best && <Loading label={t("searching")} />}
    </div>
  );
}
