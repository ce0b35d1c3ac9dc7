import { Copy, Play } from "lucide-react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { about } from "../../teacher/shell/lists";
import { useAction } from "../../teacher/shell/queries";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { useShaping } from "../preview/useShaping";
import { Workbench } from "../preview/Workbench";
import { startPath } from "../requests";
import { useTexts as useSharedTexts } from "../texts";
import type { Dataset } from "../types";
import { useChange } from "./change";
import { useTexts } from "./texts";

/** A stored dataset's preview. Changes to one that is not the teacher's own go into a copy. */
export function Columns({ dataset }: { dataset: Dataset }) {
  const t = useTexts();
  const s = useSharedTexts();
  const format = useFormat();
  const [, navigate] = useLocation();
  const { id, revision, mine } = dataset;
  const bench = useShaping([id, revision, dataset.card_count], dataset.target, (body, signal) =>
    unwrap(teacherApi.POST("/api/v1/datasets/{id}/preview/", { ...about(id), body, signal })),
  );
  const change = useChange(dataset);
  const copy = useAction(
    () => {
      const name = t("copyOf", { name: format.text(dataset.title).slice(0, 70) });
      const body = { ...bench.shaping, name };
      return unwrap(teacherApi.POST("/api/v1/datasets/{id}/copy/", { ...about(id), body }));
    },
    { outdates: [["datasets"]] },
  );
  const isBusy = change.isPending || copy.isPending;
  const isReady = bench.isSettled && !isBusy;

  // Awaited, not passed as callbacks: saving renames columns, which mounts this component anew.
  async function store(how: "save" | "copy"): Promise<Dataset | undefined> {
    const storing =
      how === "save" ? change.mutateAsync({ ...bench.shaping, revision }) : copy.mutateAsync();
    return storing.catch(() => undefined); // the action has said why
  }

  async function save(how: "save" | "copy") {
    const stored = await store(how);
    if (!stored) return;
    toast(s("saved"), "good");
    if (how === "copy") navigate(`/${stored.id}`);
    else bench.restart({}, stored.target);
  }

  async function start() {
    const asItIs = { id, target: bench.shaping.target };
    const stored = mine || bench.isChanged ? await store(mine ? "save" : "copy") : asItIs;
    if (stored) navigate(startPath(stored));
  }

  const isUnsaved = bench.isChanged || bench.shaping.target !== dataset.target;
  return (
    <Workbench bench={bench} progress={bench.isLoading || isBusy ? 1 : null}>
      {(!mine || bench.isChanged) && (
        <Button icon={Copy} isDisabled={!isReady} onPress={() => save("copy")}>
          {t("saveCopy")}
        </Button>
      )}
      {mine && isUnsaved && (
        <Button isDisabled={!isReady} onPress={() => save("save")}>
          {s("save")}
        </Button>
      )}
      <Button
        variant="primary"
        icon={Play}
        isDisabled={!isReady || !bench.makesLesson}
        onPress={start}
      >
        {s(bench.isChanged ? "saveAndStart" : "start")}
      </Button>
    </Workbench>
  );
}
