import { lazyPart } from "../ui/lazyPart";
import { Closed } from "./Closed";
import { usePupil } from "./pupil";
import { Voting } from "./Voting";
import { Workspace } from "./workspace/Workspace";

const Results = lazyPart(async () => (await import("../reveal/Results")).Results);
const Game = lazyPart(async () => (await import("../games/pupil/Game")).Game);

/** What the lesson's phase puts on the tablet. */
export function Screen() {
  const { lesson, group } = usePupil().view;
  if (lesson.script.game && lesson.phase !== "closed") return <Game />;
  const workspace = <Workspace key={`${lesson.round.number} ${group.sample.id}`} />;
  switch (lesson.phase) {
    case "labelling":
      return <Voting />;
    case "building":
      return workspace;
    case "revealed":
      return <Results workspace={workspace} />;
    case "closed":
      return <Closed />;
  }
}
