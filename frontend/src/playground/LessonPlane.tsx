import { useState } from "react";
import { type Api, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Failure, Loading } from "../ui/States";
import type { Study } from "./Bench";
import { ComputerMode } from "./ComputerMode";
import { FIRST_LENS, type Lens } from "./controls";
import styles from "./Playground.module.css";
import { useTexts } from "./texts";

type Props = {
  api: Api;
  lesson: Pick<Schemas["LessonState"], "id" | "cards_version" | "rules">;
};

/** A lesson's own points after the reveal: the computer at each depth, and the hidden rule. */
export function LessonPlane({ api, lesson }: Props) {
  const t = useTexts();
  const [lens, setLens] = useState<Lens>({
    ...FIRST_LENS,
    depth: 1,
    criterion: lesson.rules.criterion === "entropy" ? "entropy" : "gini",
  });
  const params = { path: { id: lesson.id }, query: { criterion: lens.criterion } };
  const { latest, error } = useFetched(JSON.stringify([params, lesson.cards_version]), () =>
    unwrap(api.GET("/api/v1/lessons/{id}/plane/", { params })),
  );
  if (!latest) return error ? <Failure error={error} /> : <Loading />;
  return (
    <div className={styles.lesson}>
      <p>{t("lessonHint")}</p>
      <ComputerMode
        study={latest as Study}
        lens={lens}
        onLens={(change) => setLens({ ...lens, ...change })}
      />
    </div>
  );
}
