import { Play, Share2, Tablet } from "lucide-react";
import { Link } from "wouter";
import { useFormat } from "../i18n/format";
import { Loaded } from "../teacher/shell/Loaded";
import layout from "../teacher/shell/layout.module.css";
import { buttonClass } from "../ui/Button";
import { Badge, Panel } from "../ui/Surface";
import { Title } from "../ui/Title";
import styles from "./datasets.module.css";
import { startPath, useDatasets } from "./requests";
import { WaysIn } from "./sources/WaysIn";
import { useTexts } from "./texts";
import type { Summary } from "./types";

export function ListPage({ onFile }: { onFile: (file: File) => void }) {
  const t = useTexts();
  return (
    <div className={layout.page}>
      <div className={layout.tight}>
        <Title>{t("datasets")}</Title>
        <p>{t("intro")}</p>
      </div>
      <WaysIn onFile={onFile} />
      <Loaded query={useDatasets()}>
        {(all) => (
          <>
            <Shelf title={t("mine")} datasets={all.filter(({ mine }) => mine)} />
            <Shelf title={t("colleagues")} datasets={all.filter((d) => !d.mine && !d.builtin)} />
            <Shelf title={t("builtin")} datasets={all.filter(({ builtin }) => builtin)} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Shelf({ title, datasets }: { title: string; datasets: Summary[] }) {
  if (datasets.length === 0) return null;
  return (
    <Panel className={layout.tight}>
      <h2>{title}</h2>
      <ul className={layout.list}>
        {datasets.map((dataset) => (
          <Entry key={dataset.id} dataset={dataset} />
        ))}
      </ul>
    </Panel>
  );
}

function Entry({ dataset }: { dataset: Summary }) {
  const t = useTexts();
  const format = useFormat();
  const title = format.text(dataset.title);
  const facts = [
    t("cards", { count: dataset.card_count }),
    t("columns", { count: dataset.column_count }),
    !dataset.mine && dataset.owner,
  ];
  return (
    <li>
      <Link to={`/${dataset.id}`} className={styles.entry}>
        <span>
          <b>{title}</b> <span className={layout.hint}>{facts.filter(Boolean).join(" · ")}</span>
        </span>
        {dataset.credit && <span className={layout.hint}>{format.text(dataset.credit)}</span>}
      </Link>
      {dataset.collecting && (
        <Badge tone="good" icon={Tablet}>
          {t("collecting")}
        </Badge>
      )}
      {dataset.mine && dataset.shared && <Badge icon={Share2}>{t("shared")}</Badge>}
      {dataset.target && dataset.card_count > 0 && (
        <Link
          to={startPath(dataset)}
          className={buttonClass({ variant: "quiet" })}
          aria-label={`${t("start")}: ${title}`}
        >
          <Play aria-hidden />
          {t("start")}
        </Link>
      )}
    </li>
  );
}
