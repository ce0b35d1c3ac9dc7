import type { Text } from "../api/types";
import { useFormat } from "../i18n/format";
import { classes } from "../ui/classes";
import { ThingPicture } from "./ThingPicture";
import { useTexts } from "./texts";
import styles from "./things.module.css";

type Props = {
  /** Without a title, its name is still sealed. */
  thing: { picture: string | null; title: Text | null };
  isTest?: boolean;
  className?: string;
};

/** A picture card, as wide as its parent's `--card`. */
export function ThingCard({ thing: { picture, title }, isTest, className }: Props) {
  const t = useTexts();
  const format = useFormat();
  return (
    <span className={classes(styles.card, isTest && styles.test, className)}>
      {picture && <ThingPicture picture={picture} alt={title ? "" : t("mystery")} />}
      <span className={picture ? styles.name : styles.word}>{format.text(title) || "?"}</span>
    </span>
  );
}

/** A small picture with its name beside it, for a line of a table. */
export function ThingLine({ thing: { picture, title } }: Pick<Props, "thing">) {
  const t = useTexts();
  const format = useFormat();
  return (
    <span className={styles.line}>
      {picture && <ThingPicture picture={picture} />}
      <span>{format.text(title) || t("mystery")}</span>
    </span>
  );
}
