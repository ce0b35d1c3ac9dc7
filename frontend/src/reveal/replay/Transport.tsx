import {
  ChevronLeft,
  ChevronRight,
  ChevronsRight,
  Pause,
  Play,
  RotateCcw,
  Scale,
} from "lucide-react";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import styles from "./replay.module.css";
import { useTexts } from "./texts";
import type { Replay } from "./useReplay";

type Props = {
  replay: Replay;
  index: number;
  playing: boolean;
  onGo: (step: number, playing: boolean) => void;
  /** For a side panel: the two named buttons get a row of their own. */
  isNarrow?: boolean;
};

export function Transport({ replay: { steps }, index, playing, onGo, isNarrow }: Props) {
  const t = useTexts();
  const last = steps.length - 1;
  const decision = steps.findIndex(
    ({ kind }, at) => at > index && !["look", "sort", "slide"].includes(kind),
  );
  const to = (step: number) => ({
    isDisabled: step < 0 || step > last || step === index,
    onPress: () => onGo(step, false),
  });
  return (
    <fieldset
      className={classes(styles.transport, isNarrow && styles.narrow)}
      aria-label={t("controls")}
    >
      <Button icon={RotateCcw} aria-label={t("restart")} {...to(0)} />
      <Button icon={ChevronLeft} aria-label={t("back")} {...to(index - 1)} />
      <Button
        variant="primary"
        icon={playing ? Pause : Play}
        className={styles.play}
        onPress={() => onGo(index === last ? 0 : index, !playing)}
      >
        {t(playing ? "pause" : "play")}
      </Button>
      <Button icon={ChevronRight} aria-label={t("next")} {...to(index + 1)} />
      <Button icon={ChevronsRight} aria-label={t("skip")} {...to(decision)} />
      <Button icon={Scale} className={styles.end} {...to(last)}>
        {t("end")}
      </Button>
    </fieldset>
  );
}
