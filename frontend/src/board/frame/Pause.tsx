import { ConnectionBadge } from "../../sync/ConnectionBadge";
import { Modal } from "../../ui/Modal";
import { usePupil, useSynced } from "../pupil";
import { Countdown } from "./Countdown";
import styles from "./frame.module.css";
import { useTexts } from "./texts";

/** Covers the page rather than replacing it, so that work in hand is there afterwards. */
export function Pause() {
  const t = useTexts();
  const { view, sync } = usePupil();
  const { message } = view.lesson;
  const status = useSynced(sync, "status");
  return (
    <Modal aria-label={t("pause")} className={styles.pause}>
      <div className={styles.pauseWords}>
        <span className={styles.owl} aria-hidden>
          🦉
        </span>
        <h2>{t("pause")}</h2>
        <p>{t("pauseHint")}</p>
        {message && <blockquote>{message}</blockquote>}
        <Countdown />
        {/* An offline tablet cannot hear that the pause is over. */}
        {status === "offline" && <ConnectionBadge status={status} />}
      </div>
    </Modal>
  );
}
