import { useState } from "react";
import { usePupil } from "../../board/pupil";
import { serverNow } from "../../sync/clock";
import { Failure, Loading } from "../../ui/States";
import { Scene } from "./Scene";
import { Transport } from "./Transport";
import { usePlayhead, useReplay } from "./useReplay";

/** The replay on a tablet, at the pupil's own pace and on their group's cards. */
export function OwnReplay() {
  const { api, view, cards } = usePupil();
  const { lesson } = view;
  const { replay, error } = useReplay(api, lesson, null);
  const [cue, setCue] = useState({ step: 0, playing: false, since: 0 });
  const playhead = usePlayhead(replay, cue);
  if (!replay) return error ? <Failure error={error} /> : <Loading />;
  return (
    <>
      <Transport
        replay={replay}
        {...playhead}
        onGo={(step, playing) => setCue({ step, playing, since: serverNow() })}
      />
      <Scene
        api={api}
        lessonId={lesson.id}
        criterion={lesson.rules.criterion}
        cards={cards.training}
        replay={replay}
        index={playhead.index}
      />
    </>
  );
}
