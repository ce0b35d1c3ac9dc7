import { useFormat } from "../i18n/format";
import { Segmented } from "../ui/Segmented";
import { Slider } from "../ui/Slider";
import { Switch } from "../ui/Switch";
import { type Lens, MAX_DEPTH } from "./lens";
import { useTexts } from "./texts";

type Props<Value> = { value: Value; onChange: (change: Partial<Value>) => void };

export type Amounts = { points: number; noise: number };
export const USUAL_AMOUNTS: Amounts = { points: 200, noise: 0.15 };

export function AmountControls({ value, onChange }: Props<Amounts>) {
  const t = useTexts();
  const format = useFormat();
  return (
    <>
      <Slider
        label={t("points")}
        min={40}
        max={200}
        step={10}
        value={value.points}
        onChange={(points) => onChange({ points })}
      />
      <Slider
        label={t("noise")}
        min={0}
        max={30}
        step={5}
        value={Math.round(value.noise * 100)}
        valueText={format.percent(value.noise)}
        onChange={(percent) => onChange({ noise: percent / 100 })}
      />
    </>
  );
}

export function GrowthControls({ value, onChange }: Props<Lens>) {
  const t = useTexts();
  return (
    <>
      <Slider
        label={t("depth")}
        min={1}
        max={MAX_DEPTH}
        value={value.depth}
        onChange={(depth) => onChange({ depth })}
      />
      <Segmented
        label={t("criterion")}
        options={(["gini", "entropy"] as const).map((id) => ({ id, label: t(id) }))}
        value={value.criterion}
        onChange={(criterion) => onChange({ criterion })}
      />
    </>
  );
}

export function LayerControls({ value, onChange }: Props<Lens>) {
  const t = useTexts();
  return (["test", "rule", "flipped"] as const).map((layer) => (
    <Switch key={layer} isSelected={value[layer]} onChange={(on) => onChange({ [layer]: on })}>
      {t(`show_${layer}`)}
    </Switch>
  ));
}
