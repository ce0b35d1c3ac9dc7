import { type ReactNode, useEffect, useState } from "react";
import { useNames } from "../cards/deck";
import { LabelTag } from "../cards/Label";
import styles from "./Paged.module.css";
import { paginate } from "./pages";
import { useTexts } from "./texts";

const PAGE_MS = 12_000;
const LEGEND_SIZE = 6;

/** What the marks on the leaves mean, where there are few enough to look up. */
export function Legend({ className }: { className?: string }) {
  const { labels } = useNames();
  if (labels.length > LEGEND_SIZE) return null;
  return (
    <p className={className}>
      {labels.map(({ value }) => (
        <LabelTag key={value} label={value} />
      ))}
    </p>
  );
}

type Props<Item> = {
  items: readonly Item[];
  withLegend?: boolean;
  children: (page: Item[]) => ReactNode;
};

/** Shows many groups a page at a time. The pages turn by themselves, or when one is picked. */
export function Paged<Item>({ items, withLegend, children }: Props<Item>) {
  const t = useTexts();
  const pages = paginate(items);
  const [turns, setTurns] = useState(0);
  const at = turns % pages.length;
  const isPaged = pages.length > 1;
  useEffect(() => {
    if (!isPaged) return;
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns, isPaged]);
  return (
    <div className={styles.paged}>
      {children(pages[at] ?? [])}
      <div className={styles.foot}>
        {withLegend && <Legend className={styles.legend} />}
        {isPaged && (
          <p className={styles.pages}>
            {t("page")}
            {[...pages.keys()].map((page) => (
              <button
                key={page}
                type="button"
                aria-pressed={page === at}
                onClick={() => setTurns(page)}
              >
                {page + 1}
              </button>
            ))}
          </p>
        )}
      </div>
    </div>
  );
}
