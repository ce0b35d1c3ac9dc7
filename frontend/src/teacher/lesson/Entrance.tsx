import { classes } from "../../ui/classes";
import layout from "../shell/layout.module.css";
import styles from "./Entrance.module.css";
import { useTexts } from "./texts";

/** The address, the code and its QR code. */
export function Entrance({ lesson }: { lesson: { id: string; code: string; address: string } }) {
  const t = useTexts();
  return (
    <div className={styles.entrance}>
      <div>
        <p className={layout.hint}>{t("pupilsOpen")}</p>
        <p className={styles.address}>{lesson.address.replace(/^http:\/\//, "")}</p>
        <p className={layout.hint}>{t("andEnter")}</p>
        <p className={classes(layout.code, styles.code)} data-testid="lesson-code">
          {lesson.code}
        </p>
      </div>
      {/* The code in the address makes the browser fetch a renewed one. */}
      <img src={`/api/v1/lessons/${lesson.id}/qr/?code=${lesson.code}`} alt={t("qrCode")} />
    </div>
  );
}
