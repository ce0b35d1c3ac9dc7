import { Settings2, Target, Trash2, Undo2 } from "lucide-react";
import { DialogButton } from "../../teacher/shell/DialogButton";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Select } from "../../ui/Select";
import { Badge, Panel } from "../../ui/Surface";
import { Switch } from "../../ui/Switch";
import { useTexts as useSharedTexts } from "../texts";
import { KINDS, type PreviewColumn } from "../types";
import { ColumnDialog } from "./ColumnDialog";
import styles from "./preview.module.css";
import { Spread } from "./Spread";
import { useTexts } from "./texts";
import type { Bench } from "./useShaping";

type Props = { bench: Bench; column: PreviewColumn; title: string; isTarget: boolean };

export function ColumnTile({ bench, column, title, isTarget }: Props) {
  const t = useTexts();
  const s = useSharedTexts();
  const { name } = column;
  const choice = bench.choiceOf(name);

  if (choice.drop) {
    return (
      <Panel className={classes(styles.tile, styles.dropped)} aria-label={title}>
        <h3>{title}</h3>
        <Button variant="quiet" icon={Undo2} onPress={() => bench.choose(name, { drop: false })}>
          {t("keep")}
        </Button>
      </Panel>
    );
  }
  return (
    <Panel className={classes(styles.tile, isTarget && styles.target)} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {isTarget && (
          <Badge tone="brand" icon={Target}>
            {t("labels")}
          </Badge>
        )}
      </header>
      <Spread column={column} />
      {column.kind === "name" && !isTarget && (
        <Switch isSelected={column.role !== null} onChange={(shown) => bench.show(name, shown)}>
          {t("onTheCard")}
        </Switch>
      )}
      {column.missing > 0 && (
        <p className={layout.hint}>{t("missing", { count: column.missing })}</p>
      )}
      <footer>
        <Select
          label={s("kind")}
          hideLabel
          options={KINDS.map((id) => ({ id, label: s(`kind_${id}`) }))}
          value={choice.cut ? "category" : (choice.kind ?? column.kind)}
          onChange={(kind) => bench.choose(name, { kind, cut: null, order: null })}
        />
        <DialogButton
          variant="quiet"
          icon={Settings2}
          aria-label={t("change")}
          dialog={(close) => (
            <ColumnDialog bench={bench} column={column} title={title} onClose={close} />
          )}
        />
        <Button
          variant="quiet"
          icon={Trash2}
          aria-label={t("drop")}
          onPress={() => bench.choose(name, { drop: true })}
        />
      </footer>
    </Panel>
  );
}
