import { Play } from "lucide-react";
import { useRef, useState } from "react";
import { useLocation } from "wouter";
import layout from "../../teacher/shell/layout.module.css";
import { useAction } from "../../teacher/shell/queries";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Heading } from "../Heading";
import { useShaping } from "../preview/useShaping";
import { Workbench } from "../preview/Workbench";
import { sendFile, startPath } from "../requests";
import { useTexts as useSharedTexts } from "../texts";
import type { Dataset, Preview, Shaping } from "../types";
import { useTexts } from "./texts";

/** A file that is not stored yet. Each look at it sends it again, so the server keeps nothing. */
export function DraftPage({ id, file }: { id: number; file: File }) {
  const t = useTexts();
  const s = useSharedTexts();
  const [, navigate] = useLocation();
  // No state, or each key would draw every column again.
  const name = useRef(file.name.replace(/\.\w+$/, "").slice(0, 80));
  const [sent, onProgress] = useState(0);

  function fields({ choices, target }: Shaping) {
    return { file, choices: JSON.stringify(choices), target: target ?? "" };
  }

  const bench = useShaping(["draft", id], null, (shaping, signal) =>
    sendFile<Preview>("/api/v1/datasets/preview/", fields(shaping), { onProgress, signal }),
  );
  const save = useAction(
    async (thenStart: boolean) => {
      const all = { ...fields(bench.shaping), name: name.current.trim() };
      const dataset = await sendFile<Dataset>("/api/v1/datasets/", all, { onProgress });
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
