import { MoveHorizontal, MoveVertical } from "lucide-react";
import { memo } from "react";
import { useNames } from "../cards/deck";
import { firstDraft } from "../sorting/drafts";
import { Select } from "../ui/Select";
import { useSteady } from "../ui/useSteady";
import styles from "./Plane.module.css";
import type { PlaneProps } from "./props";
import { useTexts } from "./texts";

/** Which two features span the plane, where there are more to choose from. */
export function AxisChoice({ axes: [x, y], onAxes, splits, draft, onDraft }: PlaneProps) {
  const choose = useSteady((next: [string, string], chosen: string) => {
    onAxes?.(next);
    // A cut whose feature has left the plane gives way to one on the new feature.
    const fresh = splits && draft && !next.includes(draft.feature) && firstDraft(splits, chosen);
    if (fresh) onDraft?.(fresh, true);
  });
  return onAxes ? <Selects x={x} y={y} choose={choose} /> : null;
}

type Props = { x: string; y: string; choose: (next: [string, string], chosen: string) => void };

// Too dear to draw again at every gap of a drag.
const Selects = memo(function Selects({ x, y, choose }: Props) {
  const t = useTexts();
  const names = useNames();
  const numbers = names.features.filter(({ kind }) => kind === "number");
  if (numbers.length <= 2) return null;
  const options = numbers.map(({ name }) => ({ id: name, label: names.feature(name) }));
  return (
    <div className={styles.axes}>
      <div className={styles.axis}>
        <MoveHorizontal aria-hidden />
        <Select
          label={t("across")}
          hideLabel
          options={options}
          value={x}
          onChange={(name) => choose([name, name === y ? x : y], name)}
        />
      </div>
      <div className={styles.axis}>
        <MoveVertical aria-hidden />
        <Select
          label={t("up")}
          hideLabel
          options={options}
          value={y}
          onChange={(name) => choose([name === x ? y : x, name], name)}
        />
      </div>
    </div>
  );
});
