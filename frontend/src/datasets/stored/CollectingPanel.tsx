import { CircleStop } from "lucide-react";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Panel } from "../../ui/Surface";
import type { Dataset } from "../types";
import { useChange } from "./change";
import styles from "./stored.module.css";
import { useTexts } from "./texts";

/** Large enough to be read from the wall. */
export function CollectingPanel({ dataset }: { dataset: Dataset }) {
  const t = useTexts();
  const change = useChange(dataset);
  return (
    <Panel className={styles.collecting} aria-label={t("collecting")}>
      <div>
        <p className={layout.hint}>{t("pupilsOpen")}</p>
        <p className={styles.address}>{dataset.address.replace(/^http:\/\//, "")}</p>
        <p className={layout.hint}>{t("andEnter")}</p>
        <p className={classes(layout.code, styles.code)} data-testid="collection-code">
          {dataset.code}
        </p>
      </div>
      <img src={`/api/v1/datasets/${dataset.id}/qr/?code=${dataset.code}`} alt={t("qrCode")} />
      <div className={styles.tally}>
        <p role="status">{t("collected", { count: dataset.card_count })}</p>
        <Button
          icon={CircleStop}
          isPending={change.isPending}
          onPress={() => change.mutate({ collecting: false })}
        >
          {t("stopCollecting")}
        </Button>
      </div>
    </Panel>
  );
}
