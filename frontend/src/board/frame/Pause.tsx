import { Dialog, Heading, Modal } from "react-aria-components";
import { usePupil } from "../pupil";
import { Countdown } from "./Countdown";
import styles from "./frame.module.css";
import { useTexts } from "./texts";

/** Covers the page rather than replacing it, so that work in hand is there afterwards. */
export function Pause() {
  const t = useTexts();
  const { message } = usePupil().view.lesson;
  return (
    <Modal isOpen isKeyboardDismissDisabled className={styles.pause}>
      <Dialog>
        <span className={styles.owl} aria-hidden>
          🦉
        </span>
        <Heading slot="title">{t("pause")}</Heading>
        <p>{t("pauseHint")}</p>
        {message && <blockquote>{message}</blockquote>}
        <Countdown />
      </Dialog>
    </Modal>
  );
}
