import { Bot } from "lucide-react";
import { Caption } from "./Caption";
import { Finish } from "./Finish";
import styles from "./replay.module.css";
import { Working, type WorkingProps } from "./Working";

/** One step of the replay. It fills its parent. */
export function Scene({ onWall, ...props }: WorkingProps & { onWall?: boolean }) {
  const { replay, index, criterion } = props;
  const step = replay.steps[index];
  if (!step) return null;
  return (
    <div className={onWall ? styles.wall : styles.tablet}>
      <p className={styles.caption} role="status">
        <Bot aria-hidden />
        <Caption replay={replay} index={index} criterion={criterion} />
      </p>
      {step.kind === "done" || step.kind === "best" ? (
        <Finish replay={replay} withBest={step.kind === "best"} onWall={onWall} />
      ) : (
        <Working {...props} step={step} />
      )}
    </div>
  );
}
