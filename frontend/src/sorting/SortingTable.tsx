import { useNames } from "../cards/deck";
import { classes } from "../ui/classes";
import { useSize } from "../ui/useSize";
import { splitsOf } from "./drafts";
import { MissingPile } from "./MissingPile";
import { Moving } from "./Moving";
import { NumberStage } from "./NumberStage";
import { Outcome } from "./Outcome";
import { Piles } from "./Piles";
import type { SortingTableProps } from "./props";
import { QuestionRow } from "./QuestionRow";
import styles from "./SortingTable.module.css";
import { MOST_CARDS } from "./TableCard";
import { Unsorted } from "./Unsorted";
import { useSlide } from "./useSlide";
import { useTrial } from "./useTrial";

/** A node's cards on the table, parted by the question in hand. It fills its parent. */
export function SortingTable(given: SortingTableProps) {
  const props = useSlide(given);
  const { cards, splits, draft, large } = props;
  const { ref, width, height } = useSize();
  const trial = useTrial(props);
  const feature = useNames().featureNamed.get(draft?.feature ?? "");
  const table = splitsOf(splits, feature?.name);
  const counting = props.helpLevel < 2 && draft;

  function stage() {
    const room = { width, height };
    if (!draft || !feature || !table) return <Unsorted {...props} room={room} />;
    const sorted = { ...props, draft, table, trial, room };
    if (draft.threshold == null) return <Piles {...sorted} feature={feature} />;
    return <NumberStage key={feature.name} {...sorted} threshold={draft.threshold} />;
  }

  return (
    <div
      className={classes(
        styles.table,
        large && styles.large,
        counting && styles.counting,
        trial.isQuizzed && styles.quizzed,
      )}
    >
      <QuestionRow {...props} />
      <Moving className={styles.felt} arrangement={`${table?.feature} ${draft?.values}`}>
        <div ref={ref} className={styles.room} />
        {width > 0 && stage()}
      </Moving>
      {table && <MissingPile {...props} table={table} trial={trial} />}
      <Outcome {...props} trial={trial} countable={cards.length <= MOST_CARDS} />
    </div>
  );
}
