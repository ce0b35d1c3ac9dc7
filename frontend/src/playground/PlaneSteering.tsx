import { Presentation } from "lucide-react";
import { useRef, useState } from "react";
import type { Steering } from "../reveal/types";
import { oneAtATime } from "../sync/oneAtATime";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { GrowthControls, LayerControls } from "./controls";
import { FIRST_LENS, isRuleOpen, type Lens } from "./lens";
import styles from "./Playground.module.css";
import { PlaygroundLink } from "./PlaygroundLink";
import { useTexts } from "./texts";

/** Steers the projector through the depths and the hidden rule, once the class may see it. */
export function PlaneSteering(props: Steering) {
  const { lesson, change } = props;
  const t = useTexts();
  if (!isRuleOpen(lesson)) return null;
  if (lesson.stage.screen === "plane") return <Staged {...props} />;
  return (
    <Button icon={Presentation} onPress={() => change({ stage: { screen: "plane" } })}>
      {t("showPlane")}
    </Button>
  );
}

function Staged({ lesson, change }: Steering) {
  const t = useTexts();
  // The slider follows the finger; the projector gets its newest position, one call at a time.
  const [lens, setLens] = useState<Lens>({ ...FIRST_LENS, ...lesson.stage.lens });
  const newest = useRef(lens);
  const [send] = useState(() =>
    oneAtATime(async () => {
      await change({ stage: { screen: "plane", lens: newest.current } });
    }),
  );

  function onChange(part: Partial<Lens>) {
    newest.current = { ...lens, ...part };
    setLens(newest.current);
    send();
  }

  return (
    <div className={classes(styles.steering, styles.staged)}>
      <h3>{t("onProjector")}</h3>
      <GrowthControls value={lens} onChange={onChange} />
      <LayerControls value={lens} onChange={onChange} />
      <PlaygroundLink />
    </div>
  );
}
