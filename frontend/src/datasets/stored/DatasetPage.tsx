import { Columns3, Download, Pencil, Play, Rows3, Tablet, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { decimalIn } from "../../printing/files";
import { DialogButton } from "../../teacher/shell/DialogButton";
import { FormDialog } from "../../teacher/shell/Form";
import { Loaded } from "../../teacher/shell/Loaded";
import layout from "../../teacher/shell/layout.module.css";
import { about } from "../../teacher/shell/lists";
import { queryClient, useAction } from "../../teacher/shell/queries";
import { Button, buttonClass } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";
import { Heading } from "../Heading";
import { startPath, useDataset } from "../requests";
import { useTexts as useSharedTexts } from "../texts";
import type { Dataset } from "../types";
import { CardTable } from "./CardTable";
import { CollectingPanel } from "./CollectingPanel";
import { Columns } from "./Columns";
import { useChange } from "./change";
import { useTexts } from "./texts";

export function DatasetPage({ id }: { id: string }) {
  return <Loaded query={useDataset(id)}>{(dataset) => <Page dataset={dataset} />}</Loaded>;
}

function Page({ dataset }: { dataset: Dataset }) {
  const t = useTexts();
  const s = useSharedTexts();
  const format = useFormat();
  const [chosen, setView] = useState<"columns" | "cards" | null>(null);
  // While it collects, this page may be on the wall: the class's answers stay out of sight.
  const view = chosen ?? (dataset.code ? null : "columns");
  const change = useChange(dataset);
  const source = format.text(dataset.credit) || t("sharedBy", { owner: dataset.owner ?? "" });

  function collect() {
    setView(null);
    change.mutate({ collecting: true });
  }

  return (
    <div className={layout.page}>
      <div className={layout.tight}>
        <Heading title={format.text(dataset.title)}>
          <Tools dataset={dataset} />
        </Heading>
        {!dataset.mine && <p className={layout.hint}>{source}</p>}
      </div>
      {dataset.code && <CollectingPanel dataset={dataset} />}
      <div className={layout.spread}>
        <Segmented
          label={t("view")}
          options={[
            { id: "columns", label: t("preview"), icon: Columns3 },
            { id: "cards", label: t("allCards"), icon: Rows3 },
          ]}
          value={view}
          onChange={setView}
        />
        {view === "cards" && dataset.card_count > 0 && (
          <Link to={startPath(dataset)} className={buttonClass({ variant: "primary" })}>
            <Play aria-hidden />
            {s("start")}
          </Link>
        )}
        {dataset.mine && (
          <div className={layout.row}>
            <Switch isSelected={dataset.shared} onChange={(shared) => change.mutate({ shared })}>
              {t("share")}
            </Switch>
            {!dataset.collecting && (
              <Button variant="quiet" icon={Tablet} onPress={collect}>
                {t("collectMore")}
              </Button>
            )}
          </div>
        )}
      </div>
      {view === "cards" && <CardTable dataset={dataset} />}
      {/* Hidden rather than gone, so that choices that are not saved yet stay. */}
      <div style={{ display: view === "columns" ? "contents" : "none" }}>
        <Columns key={dataset.columns.map((c) => c.name + c.kind).join()} dataset={dataset} />
      </div>
    </div>
  );
}

function Tools({ dataset }: { dataset: Dataset }) {
  const t = useTexts();
  const [, navigate] = useLocation();
  const remove = useAction(
    () => unwrap(teacherApi.DELETE("/api/v1/datasets/{id}/", about(dataset.id))),
    {
      onSuccess() {
        navigate("/", { replace: true });
        queryClient.removeQueries({ queryKey: ["datasets"] });
      },
    },
  );
  const { language } = useFormat();
  return (
    <div className={layout.row}>
      {(["xlsx", "csv"] as const).map((type) => (
        <a
          key={type}
          href={`/api/v1/datasets/${dataset.id}/file/?type=${type}&decimal=${decimalIn(language)}`}
          download
          className={buttonClass({ variant: "quiet" })}
          aria-label={t("download", { type: t(type) })}
        >
          <Download aria-hidden />
          {t(type)}
        </a>
      ))}
      {dataset.mine && (
        <>
          <DialogButton
            variant="quiet"
            icon={Pencil}
            aria-label={t("rename")}
            dialog={(close) => <RenameDialog dataset={dataset} onClose={close} />}
          />
          <DialogButton
            variant="quiet"
            icon={Trash2}
            aria-label={t("delete")}
            dialog={(close) => (
              <Confirm
                title={t("deleteQuestion", { name: dataset.name })}
                action={t("delete")}
                danger
                onConfirm={remove.mutate}
                onClose={close}
              >
                {t("deleteHint")}
              </Confirm>
            )}
          />
        </>
      )}
    </div>
  );
}

function RenameDialog({ dataset, onClose }: { dataset: Dataset; onClose: () => void }) {
  const t = useTexts();
  const s = useSharedTexts();
  const [name, setName] = useState(dataset.name);
  const change = useChange(dataset, { onSuccess: onClose, inForm: true });
  return (
    <FormDialog
      title={t("rename")}
      verb={s("save")}
      action={{ ...change, mutate: () => change.mutate({ name }) }}
      isReady={Boolean(name.trim())}
      onClose={onClose}
    >
      <TextField label={s("name")} value={name} onChange={setName} maxLength={80} autoFocus />
    </FormDialog>
  );
}
