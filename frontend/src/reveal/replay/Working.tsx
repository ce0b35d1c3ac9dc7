import { memo, useMemo } from "react";
import { type Api, unwrap } from "../../api/client";
import type { Card, Criterion, FeatureSplits, Gap } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { draftOf, splitsOf } from "../../sorting/drafts";
import { SortingTable } from "../../sorting/SortingTable";
import { nodeAt, questionsIn } from "../../tree/paths";
import { TreeView } from "../../tree/TreeView";
import { Failure, Loading } from "../../ui/States";
import { useElapsed } from "../useElapsed";
import { Notes } from "./Notes";
import styles from "./replay.module.css";
import { grownBy, type Step } from "./steps";
import type { Replay } from "./useReplay";

/** A slide begins once the cards have found their places, and ends resting on the best gap. */
const SORTING_MS = 700;
const RESTING_MS = 900;
const TICK_MS = 70;
/** The level of help that shows counts and the curve. */
const WITH_CURVE = 3;
/** Of a tree with more questions, only the branch in hand is drawn. */
const WHOLE_TREE = 7;

const Table = memo(SortingTable);
const Growing = memo(TreeView);

export type WorkingProps = {
  api: Api;
  lessonId: string;
  criterion: Criterion;
  /** At least the sample's training cards. */
  cards: readonly Card[];
  replay: Replay;
  index: number;
  large?: boolean;
};

/** The gap that the divider is in, `share` of the way through a slide. */
function gapAt(table: FeatureSplits, share: number): Gap | undefined {
  const { gaps, best } = table;
  return gaps[share < 1 ? Math.floor(Math.max(0, share) * gaps.length) : (best ?? -1)];
}

/** The computer at the pupils' own table of cards, with its notes and its growing tree. */
export function Working({ step, ...props }: WorkingProps & { step: Step }) {
  const { api, lessonId, criterion, cards, replay, index, large } = props;
  const { kind, visit } = step;
  const { data: splits, error } = useFetched(`${replay.version} ${visit.path}`, () => {
    const query = { path: visit.path, sample_id: replay.sample_id };
    const params = { path: { id: lessonId }, query };
    return unwrap(api.GET("/api/v1/lessons/{id}/replay/splits/", { params }));
  });
  const pile = useMemo(() => {
    const ids = new Set(splits?.card_ids);
    return cards.filter((card) => ids.has(card.id));
  }, [cards, splits]);

  const sliding = kind === "slide" ? step.lasts - RESTING_MS : 0;
  const elapsed = useElapsed(`${index} ${splits?.path}`, sliding, TICK_MS);
  const share = kind === "sort" ? 0 : sliding ? (elapsed - SORTING_MS) / (sliding - SORTING_MS) : 1;
  const feature = kind === "pick" ? splits?.best : step.feature;
  const table = splitsOf(splits, feature ?? undefined);
  const gap = table && gapAt(table, share);
  const draft = useMemo(() => (feature && gap ? draftOf(feature, gap) : null), [feature, gap]);
  const grown = useMemo(
    () => grownBy(replay.steps.slice(0, index + 1), replay.greedy.tree),
    [replay, index],
  );

  const top = questionsIn(grown) > WHOLE_TREE ? visit.path.slice(0, -2) : "";
  const before = visit.features.indexOf(step.feature ?? "");
  const noted = kind === "look" ? 0 : before < 0 ? Infinity : before + Number(share >= 1);
  return (
    <div className={styles.working}>
      <div className={styles.table}>
        {splits ? (
          <Table
            cards={pile}
            splits={splits}
            draft={draft}
            criterion={criterion}
            helpLevel={WITH_CURVE}
            large={large}
          />
        ) : error ? (
          <Failure error={error} />
        ) : (
          <Loading />
        )}
      </div>
      <Notes
        splits={splits}
        criterion={criterion}
        features={visit.features}
        noted={noted}
        isPicked={kind === "pick"}
      />
      {/* The caption tells how it grows. */}
      <div className={styles.growing} aria-hidden="true">
        <Growing
          tree={nodeAt(grown, top) ?? grown}
          size="projector"
          most={1.6}
          lit={visit.path.slice(top.length)}
          conceal
          hideLegend
        />
      </div>
    </div>
  );
}
