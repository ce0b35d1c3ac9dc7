import { teacherApi } from "../api/client";
import type { Schemas } from "../api/types";
import { useFormat } from "../i18n/format";
import { Select } from "../ui/Select";
import { Failure, Loading } from "../ui/States";
import { Caption } from "./replay/Caption";
import { Transport } from "./replay/Transport";
import { useStagedReplay } from "./replay/useReplay";
import styles from "./steering.module.css";
import { useTexts } from "./steeringTexts";
import type { Steering } from "./types";

/** Steers the projector through the computer's method. */
export function ReplayControls({ lesson, change }: Steering) {
  const t = useTexts();
  const format = useFormat();
  const { replay, error, ...playhead } = useStagedReplay(teacherApi, lesson, lesson.stage);
  if (!replay) return error ? <Failure error={error} /> : <Loading />;
  const stage = (more: Schemas["Stage"]) =>
    change({ stage: { screen: "computer", sample_id: replay.sample_id, ...more } });
  return (
    <div className={styles.controls}>
      {lesson.samples.length > 1 && (
        <Select
          label={t("sample")}
          options={lesson.samples.map(({ id, title }) => ({ id, label: format.text(title) }))}
          value={replay.sample_id}
          onChange={(sample_id) => stage({ sample_id })}
        />
      )}
      <Transport
        isNarrow
        replay={replay}
        {...playhead}
        onGo={(step, playing) => stage({ step, playing })}
      />
      <p className={styles.caption}>
        <Caption replay={replay} index={playhead.index} criterion={lesson.rules.criterion} />
      </p>
    </div>
  );
}
