import { Play } from "lucide-react";
import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { ApiError } from "../../api/client";
import type { Schemas } from "../../api/types";
import layout from "../../teacher/shell/layout.module.css";
import { useAction } from "../../teacher/shell/queries";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Heading } from "../Heading";
import { useShaping } from "../preview/useShaping";
import { Workbench } from "../preview/Workbench";
import { type FilePath, sendFile, startPath } from "../requests";
import { useTexts as useSharedTexts } from "../texts";
import type { Dataset, Shaping } from "../types";
import { useTexts } from "./texts";

/** A file that is not stored yet. It is sent once, and again only if the server has let it go. */
export function DraftPage({ id, file }: { id: number; file: File }) {
  const t = useTexts();
  const s = useSharedTexts();
  const [, navigate] = useLocation();
  // No state, or each key would draw every column again.
  const name = useRef(file.name.replace(/\.\w+$/, "").slice(0, 80));
  const [sent, onProgress] = useState(0);
  const draft = useRef("");

  async function send<Answer>(path: FilePath, { choices, target }: Shaping, signal?: AbortSignal) {
    const named = {
      choices: JSON.stringify(choices),
      target: target ?? "",
      name: name.current.trim(),
    };
    const post = (source: Record<string, string | File>) =>
      sendFile<Answer>(path, { ...named, ...source }, { onProgress, signal });
    try {
      if (draft.current) return await post({ draft: draft.current });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "draft_gone")) throw error;
    }
    return post({ file });
  }

  const bench = useShaping(["draft", id], null, async (shaping, signal) => {
    const path = "/api/v1/datasets/preview/";
    const preview = await send<Schemas["DraftPreview"]>(path, shaping, signal);
    draft.current = preview.draft;
    return preview;
  });
  const save = useAction(
    async (thenStart: boolean) => {
      const dataset = await send<Dataset>("/api/v1/datasets/", bench.shaping);
      return thenStart ? startPath(dataset) : `/${dataset.id}`;
    },
    { outdates: [["datasets"]], onSuccess: (path) => navigate(path, { replace: true }) },
  );
  const isReady = bench.isSettled && !save.isPending;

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
            defaultValue={name.current}
            onChange={(typed) => {
              name.current = typed;
            }}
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
    </div>
  );
}
