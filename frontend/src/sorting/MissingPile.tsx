import { ArrowDown, Layers } from "lucide-react";
import { memo, useState } from "react";
import type { FeatureSplits } from "../api/types";
import { LabelCounts } from "../cards/Label";
import { total } from "../tree/paths";
import { CardHeap } from "./Heap";
import styles from "./MissingPile.module.css";
import type { SortingTableProps } from "./props";
import { useTexts } from "./texts";
import type { Trial } from "./useTrial";

const MOST_SHOWN = 20;

// Made once, so that React skips them at every gap of a drag.
const LAYERS = <Layers aria-hidden />;
const ARROW = <ArrowDown aria-hidden />;
const Counts = memo(LabelCounts);

type Props = SortingTableProps & { table: FeatureSplits; trial: Trial };

/** The cards without a value lie on top of the side that they go to. A tap fans them out. */
export function MissingPile(props: Props) {
  const { cards, table, trial } = props;
  const t = useTexts();
  const [open, setOpen] = useState(false);
  const count = total(table.missing);
  if (count === 0) return null;
  const side = trial.outcome?.missing;
  const missing = open ? cards.filter((card) => card.values[table.feature] == null) : [];
  return (
    <div className={styles.missing} data-side={side}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {LAYERS}
        <span>{t("withoutValue", { count })}</span>
        <Counts counts={table.missing} most={3} />
        {side && <b>{t(`goTo_${side}`)}</b>}
        {ARROW}
      </button>
      {open && (
        <CardHeap {...props} cards={missing.slice(0, MOST_SHOWN)} says={side && trial.says[side]} />
      )}
      {open && count > MOST_SHOWN && <p>{t("andMore", { count: count - MOST_SHOWN })}</p>}
    </div>
  );
}
