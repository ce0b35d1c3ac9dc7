import type { Card } from "../api/types";
import { classes } from "../ui/classes";
import styles from "./CardFace.module.css";
import { useNames } from "./deck";
import { LabelTag } from "./Label";

/** An emoji, or a file under /pictures/; as large as the text around it. */
export function Picture({ picture, alt = "" }: { picture: string; alt?: string }) {
  if (!picture.includes(".")) return <span aria-hidden={!alt}>{picture}</span>;
  const src = picture.startsWith("/") ? picture : `/pictures/${picture}`;
  return <img className={styles.image} src={src} alt={alt} draggable={false} />;
}

/** The clip on a card's edge that carries its label. */
function Clip({ label }: { label: string }) {
  const { path, colour } = useNames().mark(label);
  return (
    <svg className={styles.clip} viewBox="-16 -20 32 38" aria-hidden="true">
      <path d="M-16-20H16V8A10 10 0 0 1 6 18H-6A10 10 0 0 1-16 8Z" fill={colour} />
      <path d={path} fill="white" fillRule="evenodd" transform="scale(.85)" />
    </svg>
  );
}

const LONG_CAPTION = 20;

type Props = {
  card: Omit<Card, "label"> & { label: string | null };
  /** `small` has the picture, the name and the value of `feature`; `full` has every value. */
  size?: "small" | "full";
  feature?: string | null;
  hideLabel?: boolean;
  className?: string;
};

/** A card, blue or yellow. It is measured in em: 4.5 by 6 when small, 15 wide in full. */
export function CardFace({ card, size = "full", feature, hideLabel, className }: Props) {
  const names = useNames();
  const label = hideLabel ? null : card.label;
  const frame = classes(styles.card, styles[size], card.set === "test" && styles.test, className);
  const caption = names.card(card);
  const head = (
    <>
      {label !== null && <Clip label={label} />}
      {card.picture && (
        <span className={styles.picture}>
          <Picture picture={card.picture} />
        </span>
      )}
      <span className={classes(styles.caption, caption.length > LONG_CAPTION && styles.long)}>
        {caption}
      </span>
    </>
  );
  if (size === "small") {
    return (
      <span className={frame}>
        {head}
        {feature && <b className={styles.value}>{names.value(feature, card.values[feature])}</b>}
        {label !== null && <span className="unseen">{names.label(label)}</span>}
      </span>
    );
  }
  return (
    <div className={frame}>
      {head}
      <dl className={styles.values}>
        {names.features
          .filter(({ name }) => name in card.values)
          .map(({ name }) => (
            <div key={name} className={classes(name === feature && styles.asked)}>
              <dt>{names.feature(name)}</dt>
              <dd>{names.value(name, card.values[name])}</dd>
            </div>
          ))}
      </dl>
      {label !== null && <LabelTag label={label} />}
    </div>
  );
}
