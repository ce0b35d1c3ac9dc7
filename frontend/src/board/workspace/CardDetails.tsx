import { X } from "lucide-react";
import { useEffect } from "react";
import type { Card, Verdict } from "../../api/types";
import { CardFace } from "../../cards/CardFace";
import { useNames } from "../../cards/deck";
import { LabelTag } from "../../cards/Label";
import { Button } from "../../ui/Button";
import { Badge } from "../../ui/Surface";
import { usePupil } from "../pupil";
import styles from "./CardDetails.module.css";
import { useTexts } from "./texts";

type Props = { card: Card; feature?: string; verdict?: Verdict; onClose: () => void };

/** A card held up. It covers a corner of the desk and none of the tree, where its way is lit. */
export function CardDetails({ card, feature, verdict, onClose }: Props) {
  const t = useTexts();
  const names = useNames();
  const { help_level } = usePupil().view.lesson.rules;
  useEffect(() => {
    const close = ({ key }: KeyboardEvent) => key === "Escape" && onClose();
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, [onClose]);

  const isRight = verdict?.label === card.label;
  return (
    <section className={styles.heldUp} aria-label={names.card(card)} aria-live="polite">
      <Button icon={X} aria-label={t("putBack")} onPress={onClose} />
      <CardFace card={card} feature={feature} />
      {verdict && (help_level > 1 || verdict.path) && (
        <p>
          {t("treeSays")} <LabelTag label={verdict.label} />{" "}
          <Badge tone={isRight ? "good" : "bad"}>{t(isRight ? "right" : "wrong")}</Badge>
        </p>
      )}
    </section>
  );
}
