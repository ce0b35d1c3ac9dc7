import { Merge, Scissors, Sparkles, Undo2 } from "lucide-react";
import { useState } from "react";
import { unwrap } from "../api/client";
import { useFetched } from "../api/useFetched";
import { useRefusal } from "../i18n/refusals";
import { draftOf, outcomeOf, splitsOf } from "../sorting/drafts";
import type { Draft } from "../sorting/props";
import { isSplit, nodeAt } from "../tree/paths";
import { Button } from "../ui/Button";
import { Failure, Loading } from "../ui/States";
import { Notice } from "../ui/Surface";
import { toast } from "../ui/Toast";
import { api, type Practice } from "./api";
import { Bench, type ModeProps } from "./Bench";
import styles from "./Playground.module.css";
import { cutAt, mergeAt, type Sketch } from "./sketch";
import { useTexts } from "./texts";

type Props = ModeProps & {
  data: Practice;
  /** Every state of the pupil's tree, the newest last. */
  history: readonly Sketch[];
  onHistory: (history: readonly Sketch[]) => void;
};

/** The pupil draws the boxes, and sees what a cut gains before making it. */
export function OwnMode({ data, history, onHistory, ...mode }: Props) {
  const t = useTexts();
  const refusal = useRefusal();
  const { lens } = mode;
  const [chosenPath, setPath] = useState("");
  const [held, setHeld] = useState<{ path: string; draft: Draft }>();
  const path = chosenPath.slice(0, lens.depth);
  const sketch = history.at(-1) ?? {};

  const body = { data, tree: sketch, path, max_depth: lens.depth };
  const settled = useFetched(JSON.stringify(body), () =>
    unwrap(api.POST("/api/v1/playground/tree/", { body })),
  );
  const splits = settled.data?.splits;
  const isTooDeep = path.length >= lens.depth;
  const draft = held?.path === path && !isTooDeep ? held.draft : null;
  const trial = draft && splits && !outcomeOf(splits, draft) ? draft : null;
  const tried = useFetched(trial && JSON.stringify([body, trial]), () => {
    const { feature, threshold } = trial as Draft;
    const asked = { data, tree: sketch, path, feature, threshold };
    return unwrap(api.POST("/api/v1/playground/try/", { body: asked }));
  });

  if (!settled.latest) return settled.error ? <Failure error={settled.error} /> : <Loading />;
  const { tree, score } = settled.latest;
  const node = nodeAt(tree, path);
  const hold = (draft: Draft) => setHeld({ path, draft });

  function show(history: readonly Sketch[], path: string) {
    onHistory(history);
    setPath(path);
    setHeld(undefined);
  }

  function holdBestQuestion() {
    const best = splitsOf(splits, splits?.best ?? undefined);
    const gap = best?.gaps[best.best ?? -1];
    if (best && gap) hold(draftOf(best.feature, gap));
    else toast(t("nothingGains"));
  }

  // On a leaf, merging takes away the cut that made it.
  const mergePath = node && isSplit(node) ? path : path.slice(0, -1);
  const tools = (
    <>
      <div className={styles.tools}>
        <Button icon={Sparkles} isDisabled={!splits || isTooDeep} onPress={holdBestQuestion}>
          {t("bestQuestion")}
        </Button>
        <Button
          icon={Merge}
          isDisabled={!splits || !isSplit(tree)}
          onPress={() => show([...history, mergeAt(sketch, mergePath)], mergePath)}
        >
          {t("merge")}
        </Button>
        <Button
          icon={Undo2}
          aria-label={t("undo")}
          isDisabled={history.length === 0}
          onPress={() => show(history.slice(0, -1), "")}
        />
      </div>
      {isTooDeep && <Notice tone="warn">{t("tooDeep")}</Notice>}
      {settled.error != null && <Notice tone="bad">{refusal(settled.error)}</Notice>}
    </>
  );
  // The next cut is most likely wanted in the half with more mistakes.
  const outcome = outcomeOf(splits, draft) ?? tried.data?.gap;
  const worse = outcome && outcome.no.errors > outcome.yes.errors ? "n" : "y";
  const action = draft && (
    <Button
      variant="primary"
      icon={Scissors}
      onPress={() => show([...history, cutAt(sketch, path, draft)], path + worse)}
    >
      {t(node && isSplit(node) ? "moveCut" : "cut")}
    </Button>
  );

  return (
    <Bench
      {...mode}
      tree={tree}
      score={score}
      path={node ? path : null}
      onPath={setPath}
      tools={tools}
      cutting={{
        splits: isTooDeep ? undefined : splits,
        draft,
        tried: tried.data?.gap,
        onDraft: hold,
        action,
      }}
    />
  );
}
