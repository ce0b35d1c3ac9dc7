import { memo } from "react";
import { useNames } from "../cards/deck";
import { LabelTag } from "../cards/Label";
import styles from "./Legend.module.css";
import { useTexts } from "./texts";

const MOST_LABELS = 6;
const KEYS = ["testCard", "flipped", "rule", "veiled", "errorsCurve", "gainCurve"] as const;

type Props = Record<(typeof KEYS)[number], boolean> & { beyond: number; undrawn: number };

export const Legend = memo(function Legend(props: Props) {
  const t = useTexts();
  const { labels } = useNames();
  return (
    <ul className={styles.legend}>
      {labels.length <= MOST_LABELS &&
        labels.map(({ value }) => (
          <li key={value}>
            <LabelTag label={value} />
          </li>
        ))}
      {KEYS.filter((key) => props[key]).map((key) => (
        <li key={key}>
          <i className={styles[key]} />
          {t(key)}
        </li>
      ))}
      {props.beyond > 0 && <li>{t("beyond", { count: props.beyond })}</li>}
      {props.undrawn > 0 && <li>{t("undrawn", { count: props.undrawn })}</li>}
    </ul>
  );
});
