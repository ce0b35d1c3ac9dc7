import { usePupil } from "../../board/pupil";
import { BoardTree } from "../GameTree";
import { PhotoApi } from "../ThingPicture";

/** The group's tree as it stood at the end, with whatever it took in after the test. */
export function Keepsake() {
  const { api, board } = usePupil();
  return (
    <PhotoApi value={api}>
      <BoardTree board={board} size="overview" />
    </PhotoApi>
  );
}
