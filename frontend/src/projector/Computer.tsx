import { Scene } from "../reveal/replay/Scene";
import { useStagedReplay } from "../reveal/replay/useReplay";
import { Loading } from "../ui/States";
import { useSize } from "../ui/useSize";
import type { Room } from "./room";
import styles from "./screens.module.css";

/** From this height on, the table of cards has room at its large size. */
const TALL = 820;

export function Computer({ api, view: { lesson, stage }, cards }: Room) {
  const { ref, height } = useSize();
  const { replay, index } = useStagedReplay(api, lesson, stage);
  return (
    <div ref={ref} className={styles.whole}>
      {replay ? (
        <Scene
          onWall
          large={height >= TALL}
          api={api}
          lessonId={lesson.id}
          criterion={lesson.rules.criterion}
          cards={cards.training}
          replay={replay}
          index={index}
        />
      ) : (
        <Loading />
      )}
    </div>
  );
}
