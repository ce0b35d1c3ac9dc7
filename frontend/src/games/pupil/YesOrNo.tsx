import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Answer } from "../../api/types";
import { Button } from "../../ui/Button";
import styles from "./sorter.module.css";
import { useTexts } from "./texts";

type Props = { onAnswer: (answer: Answer) => void; isDisabled?: boolean; children?: ReactNode };

/** Yes on the left as in the tree, with whatever is asked about between. A card can be dropped on either. */
export function YesOrNo({ onAnswer, isDisabled, children }: Props) {
  const t = useTexts();
  const button = (answer: Answer) => (
    <Button
      size="large"
      data-pile={answer}
      icon={answer === "yes" ? Check : X}
      className={styles[answer]}
      isDisabled={isDisabled}
      onPress={() => onAnswer(answer)}
    >
      {t(answer)}
    </Button>
  );
  return (
    <div className={styles.yesOrNo}>
      {button("yes")}
      {children}
      {button("no")}
    </div>
  );
}
