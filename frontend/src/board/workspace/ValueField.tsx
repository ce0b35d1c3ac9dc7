import type { Feature, Value } from "../../api/types";
import { useNames } from "../../cards/deck";
import { NumberField } from "../../ui/Field";
import { Select } from "../../ui/Select";

type Props = { feature: Feature; value: Value; onChange: (value: Value) => void };

/** One value of a card that the pupil invents. */
export function ValueField({ feature: { name, kind, unit, categories }, value, onChange }: Props) {
  const names = useNames();
  const label = names.feature(name);
  if (kind === "number") {
    return (
      <NumberField label={label} unit={unit} value={value as number | null} onChange={onChange} />
    );
  }
  return (
    <Select
      label={label}
      value={(value as string | null) ?? ""}
      onChange={(value) => onChange(value || null)}
      options={[
        { id: "", label: "…" },
        ...categories.map((id) => ({ id, label: names.value(name, id) })),
      ]}
    />
  );
}
