import { Timer } from "lucide-react";
import { useEffect, useState } from "react";
import { serverNow } from "../../sync/clock";
import { Badge } from "../../ui/Surface";
import { usePupil } from "../pupil";
import styles from "./frame.module.css";
import { useTexts } from "./texts";

export function Countdown() {
  const t = useTexts();
  const { view } = usePupil();
  const ends = view.lesson.countdown_ends;
  const [seconds, setSeconds] = useState<number | null>(null);

  useEffect(() => {
    if (!ends) return;
    const tick = () => setSeconds(Math.max(0, Math.ceil((Date.parse(ends) - serverNow()) / 1000)));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [ends]);

  if (!ends || seconds === null) return null;
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span role={seconds ? "timer" : "alert"}>
      <span className="unseen">{t("timeLeft")}</span>
      <Badge tone={seconds > 30 ? "plain" : "warn"} icon={Timer} className={styles.countdown}>
        {seconds ? clock : t("timeUp")}
      </Badge>
    </span>
  );
}
