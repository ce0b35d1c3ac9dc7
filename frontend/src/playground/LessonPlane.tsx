import { useState } from "react";
import { type Api, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Failure, Loading } from "../ui/States";
import type { ModeProps, Study } from "./Bench";
import { ComputerMode } from "./ComputerMode";
import { FIRST_LENS, type Lens } from "./lens";
import styles from "./Playground.module.css";
import { PlaygroundLink } from "./PlaygroundLink";
import { useTexts } from "./texts";

type Props = { api: Api; lesson: Schemas["LessonState"] };

/** A lesson's own points after the reveal: the computer at each depth, and the hidden rule. */
export function LessonPlane(props: Props) {
  const t = useTexts();
  const criterion = props.lesson.rules.criterion === "entropy" ? "entropy" : "gini";
  const [lens, setLens] = useState<Lens>({ ...FIRST_LENS, criterion });
  return (
    <div className={styles.lesson}>
      <div className={styles.task}>
        <p>{t("lessonHint")}</p>
        <PlaygroundLink />
      </div>
      <Studied {...props} lens={lens} onLens={(change) => setLens({ ...lens, ...change })} />
    </div>
  );
}

/** The same on the projector, as the teacher has set it. */
export function StagedPlane({ api, view }: { api: Api; view: Schemas["ProjectorView"] }) {
  return <Studied api={api} lesson={view.lesson} lens={{ ...FIRST_LENS, ...view.stage.lens }} />;
}

function Studied({ api, lesson, ...mode }: Props & Omit<ModeProps, "study">) {
  const params = { path: { id: lesson.id }, query: { criterion: mode.lens.criterion } };
  const { latest, error } = useFetched(JSON.stringify([params, lesson.cards_version]), () =>
    unwrap(api.GET("/api/v1/lessons/{id}/plane/", { params })),
  );
  if (!latest) return error ? <Failure error={error} /> : <Loading />;
  return <ComputerMode study={latest as Study} {...mode} />;
}
