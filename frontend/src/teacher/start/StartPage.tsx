import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { Link, useSearchParams } from "wouter";
import { ApiError, teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { buttonClass } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Empty } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { Facts } from "../home/Facts";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { about, useTemplates } from "../shell/lists";
import { Guide } from "./Guide";
import styles from "./Start.module.css";
import { StartForm } from "./StartForm";
import { useTexts } from "./texts";

type Template = Schemas["TemplateInfo"];

function Unknown() {
  const t = useTexts();
  return (
    <Empty icon={SearchX} title={t("unknown")}>
      <Link href="/" className={buttonClass()}>
        {t("toGallery")}
      </Link>
    </Empty>
  );
}

function useDataset(id: string | undefined) {
  return useQuery({
    queryKey: ["start", id],
    queryFn: () => (id ? unwrap(teacherApi.GET("/api/v1/datasets/{id}/", about(id))) : null),
    // The dataset may have been reshaped since.
    gcTime: 0,
  });
}

function FromTemplate({ template }: { template: Template }) {
  const format = useFormat();
  const dataset = useDataset(template.game ? undefined : template.dataset);
  return (
    <div className={classes(layout.page, styles.start)}>
      <div className={styles.about}>
        <img src={`/pictures/${template.picture}`} alt="" />
        <div className={layout.tight}>
          <h1>{format.text(template.title)}</h1>
          <p>{format.text(template.aim)}</p>
          <Facts template={template} />
        </div>
      </div>
      <Panel className={styles.form}>
        <Loaded query={dataset}>
          {(read) => <StartForm template={template} dataset={read} />}
        </Loaded>
      </Panel>
      <Guide template={template} />
    </div>
  );
}

function FromDataset({ id, target }: { id: string; target: string | null }) {
  const t = useTexts();
  const format = useFormat();
  const query = useDataset(id);
  if (query.error instanceof ApiError && query.error.code === "not_found") return <Unknown />;
  return (
    <Loaded query={query}>
      {(dataset) =>
        dataset && (
          <div className={classes(layout.page, styles.alone)}>
            <div className={layout.tight}>
              <h1>{format.text(dataset.title)}</h1>
              <p>{t("datasetAim", { count: dataset.card_count })}</p>
              {dataset.credit && <p className={layout.hint}>{format.text(dataset.credit)}</p>}
            </div>
            <Panel>
              <StartForm dataset={dataset} target={target} />
            </Panel>
          </div>
        )
      }
    </Loaded>
  );
}

/** `/new?template=ID`, or `/new?dataset=ID&target=COLUMN`. */
export function StartPage() {
  const [search] = useSearchParams();
  const templates = useTemplates();
  const dataset = search.get("dataset");
  if (dataset) return <FromDataset key={dataset} id={dataset} target={search.get("target")} />;
  return (
    <Loaded query={templates}>
      {(ready) => {
        const template = ready.find(({ id }) => id === search.get("template"));
        return template ? <FromTemplate key={template.id} template={template} /> : <Unknown />;
      }}
    </Loaded>
  );
}
