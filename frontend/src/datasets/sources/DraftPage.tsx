import { Play } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { ApiError } from "../../api/client";
import type { Schemas } from "../../api/types";
import layout from "../../teacher/shell/layout.module.css";
import { useAction } from "../../teacher/shell/queries";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Notice } from "../../ui/Surface";
import { Heading } from "../Heading";
import { useShaping } from "../preview/useShaping";
import { Workbench } from "../preview/Workbench";
import { type FilePath, sendFile, startPath } from "../requests";
import { useTexts as useSharedTexts } from "../texts";
import type { Dataset, Shaping } from "../types";
import { type Draft, keptDraft } from "./draft";
import { useTexts } from "./texts";
import { WaysIn } from "./WaysIn";

type Props = { file: File | undefined; onFile: (file: File) => void };

const isGone = (error: unknown) => error instanceof ApiError && error.code === "draft_gone";

export function DraftPage(props: Props) {
  const [draft] = useState(keptDraft.read);
  return draft ? <Unsaved draft={draft} {...props} /> : <Redirect to="/" replace />;
}

/** A file that is not stored yet. It is sent once, and again only if the server has let it go. */
function Unsaved({ draft: first, file, onFile }: Props & { draft: Draft }) {
  const t = useTexts();
  const s = useSharedTexts();
  const [, navigate] = useLocation();
  // No state, or each key would draw every column again.
  const draft = useRef(first);
  const [sent, onProgress] = useState(0);
  const [isLost, setLost] = useState(false);

  function keep(change: Partial<Draft>) {
    draft.current = { ...draft.current, ...change };
    keptDraft.write(draft.current);
  }

  async function send<Answer>(path: FilePath, { choices, target }: Shaping, signal?: AbortSignal) {
    const { id, name } = draft.current;
    const named = { choices: JSON.stringify(choices), target: target ?? "", name: name.trim() };
    const post = (source: Record<string, string | File>) =>
      sendFile<Answer>(path, { ...named, ...source }, { onProgress, signal });
    try {
      if (id) return await post({ draft: id });
    } catch (error) {
      if (!isGone(error)) throw error;
    }
    if (file) return post({ file });
    setLost(true);
    throw new ApiError(409, "draft_gone", t("lost", { name }));
  }

  async function load(shaping: Shaping, signal: AbortSignal) {
    const path = "/api/v1/datasets/preview/";
    const preview = await send<Schemas["DraftPreview"]>(path, shaping, signal);
    keep({ id: preview.draft });
    return preview;
  }

  const bench = useShaping(["draft", first.key], null, load, first.shaping);
  const keepShown = useEffectEvent((shaping?: Shaping) => shaping && keep({ shaping }));
  useEffect(() => void keepShown(bench.accepted), [bench.accepted]);
  const save = useAction(
    async (thenStart: boolean) => {
      const dataset = await send<Dataset>("/api/v1/datasets/", bench.shaping);
      keptDraft.write(null);
      return thenStart ? startPath(dataset) : `/${dataset.id}`;
    },
    { outdates: [["datasets"]], onSuccess: (path) => navigate(path, { replace: true }) },
  );
  const isReady = bench.isSettled && !save.isPending;

  if (isLost) {
    return (
      <div className={layout.page}>
        <Heading title={t("preview")} />
        <Notice tone="warn">{t("lost", { name: draft.current.name })}</Notice>
        <WaysIn onFile={onFile} />
      </div>
    );
  }
  return (
    <div className={layout.page}>
      <Heading title={t("preview")} />
      <Workbench
        bench={bench}
        progress={bench.isLoading || save.isPending ? sent : null}
        isFile
        top={
          <TextField
            label={s("name")}
            defaultValue={draft.current.name}
            onChange={(name) => keep({ name })}
            maxLength={80}
          />
        }
      >
        <Button isDisabled={!isReady} onPress={() => save.mutate(false)}>
          {s("save")}
        </Button>
        <Button
          variant="primary"
          icon={Play}
          isDisabled={!isReady || !bench.makesLesson}
          onPress={() => save.mutate(true)}
        >
          {s("saveAndStart")}
        </Button>
      </Workbench>
      {bench.error && !bench.preview && <WaysIn onFile={onFile} />}
    </div>
  );
}
