import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import type { Answer } from "../../api/types";
import { useNames } from "../../cards/deck";
import { NumberField, TextField } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { Checkbox } from "../../ui/Switch";
import { useLesson } from "../lesson/context";
import { useLessonAction } from "../lesson/queries";
import { FormDialog } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { about } from "../shell/lists";
import { useTexts } from "./texts";

type Filter = { feature: string; answer: Answer; threshold: number | null; values: string[] };

const filterOn = (feature: string): Filter => ({
  feature,
  answer: "yes",
  threshold: null,
  values: [],
});

function Condition({ filter, onChange }: { filter: Filter; onChange: (filter: Filter) => void }) {
  const t = useTexts();
  const names = useNames();
  const feature = names.featureNamed.get(filter.feature);
  if (!feature) return null;
  if (feature.kind === "number") {
    return (
      <div className={layout.checks}>
        <Select<Answer>
          label={t("comparison")}
          options={[
            { id: "yes", label: t("atMost") },
            { id: "no", label: t("above") },
          ]}
          value={filter.answer}
          onChange={(answer) => onChange({ ...filter, answer })}
        />
        <NumberField
          label={t("value")}
          unit={feature.unit}
          value={filter.threshold}
          onChange={(threshold) => onChange({ ...filter, threshold })}
        />
      </div>
    );
  }
  const { categories } = feature;
  const toggled = (value: string) =>
    categories.filter((other) => filter.values.includes(other) !== (other === value));
  return (
    <fieldset className={layout.fieldset}>
      <legend>{t("oneOf")}</legend>
      <div className={layout.checks}>
        {categories.map((value) => (
          <Checkbox
            key={value}
            isSelected={filter.values.includes(value)}
            onChange={() => onChange({ ...filter, values: toggled(value) })}
          >
            {names.value(feature.name, value)}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}

export function DrawDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const names = useNames();
  const { lesson } = useLesson();
  const [title, setTitle] = useState("");
  const [filter, setFilter] = useState(filterOn(""));
  const [size, setSize] = useState<number | null>(null);
  const { feature, answer, threshold, values } = filter;
  const isWhole = size === null || (Number.isSafeInteger(size) && size >= 1);
  const isAsked = !feature || threshold !== null || values.length > 0;
  const draw = useLessonAction(
    () => {
      // A card without the value does not meet the condition.
      const missing = answer === "yes" ? "no" : "yes";
      const question = { feature, missing, ...(values.length ? { values } : { threshold }) };
      const body = { title, size, answer, where: feature ? question : null };
      return unwrap(
        teacherApi.POST("/api/v1/lessons/{id}/samples/", { ...about(lesson.id), body }),
      );
    },
    { onSuccess: onClose, inForm: true },
  );
  return (
    <FormDialog
      title={t("draw")}
      verb={t("drawIt")}
      action={draw}
      isReady={title.trim() !== "" && isWhole && isAsked}
      onClose={onClose}
    >
      <TextField
        label={t("name")}
        description={t("nameHint")}
        value={title}
        onChange={setTitle}
        maxLength={80}
        autoFocus
      />
      <Select
        label={t("where")}
        options={[
          { id: "", label: t("anyCard") },
          ...names.features.map(({ name }) => ({ id: name, label: names.feature(name) })),
        ]}
        value={feature}
        onChange={(name) => setFilter(filterOn(name))}
      />
      <Condition key={feature} filter={filter} onChange={setFilter} />
      <NumberField
        label={t("size")}
        description={t("sizeHint")}
        inputMode="numeric"
        value={size}
        onChange={setSize}
        error={isWhole ? null : t("wholeNumber")}
      />
    </FormDialog>
  );
}
