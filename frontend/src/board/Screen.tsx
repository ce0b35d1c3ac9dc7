import { lazyPart } from "../ui/lazyPart";
import { Closed } from "./Closed";
import { usePupil } from "./pupil";
import { Voting } from "./Voting";
import { Workspace } from "./workspace/Workspace";

const Results = lazyPart(async () => (await import("../reveal/Results")).Results);

/** What the lesson's phase puts on the tablet. */
export function Screen() {
  const { lesson, group } = usePupil().view;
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
