import { Play } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { SetChoice } from "../../games/sets/SetChoice";
import { useFormat } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Loading } from "../../ui/States";
import { Switch } from "../../ui/Switch";
import { RuleFields, type Rules } from "../rules/RuleFields";
import { Form } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { useAction } from "../shell/queries";
import { upTo } from "../shell/upTo";
import { useClassChoice } from "./ClassChoice";
import { TrialButton } from "./TrialButton";
import { useTexts } from "./texts";

export const MAX_GROUPS = 60;
const SHARES = [0.1, 0.2, 0.3, 0.4, 0.5, 0];
const READY_DEAL = -1;
const USUAL = {
  criterion: "gini",
  max_depth: 3,
  help_level: 2,
  live_scores: false,
  submission_cap: 3,
  outside_trees: true,
  group_size: null,
} as const;

type Props = {
  template?: Schemas["TemplateInfo"];
  /** A game has none. */
  dataset: Schemas["DatasetInfo"] | null;
  target?: string | null;
};

export function StartForm({ template, dataset, target: wanted }: Props) {
  const t = useTexts();
  const format = useFormat();
  const [, navigate] = useLocation();
  const choice = useClassChoice();
  const columns = dataset?.columns.filter(({ kind }) => kind !== "name") ?? [];
  const [target, setTarget] = useState(
    () =>
      [wanted, dataset?.target].find((name) => columns.some((column) => column.name === name)) ??
      (columns.filter(({ kind }) => kind === "category").at(-1) ?? columns.at(-1))?.name ??
      "",
  );
  const [groups, setGroups] = useState(8);
  const [things, setThings] = useState<string | null>(null);
  const [votes, setVotes] = useState(template?.vote ?? false);
  const [share, setShare] = useState(template ? READY_DEAL : 0.3);
  const [changed, setChanged] = useState<Partial<Rules>>({});

  const features = columns.filter(({ name }) => name !== target);
  const ready = Object.entries(template?.rules ?? {}).filter(([, value]) => value !== null);
  const rules: Rules = {
    ...USUAL,
    language: format.language,
    features: features.map(({ name }) => name),
    ...Object.fromEntries(ready),
    ...changed,
  };

  function startIn(class_id: string, groups: number) {
    const body: Schemas["NewLesson"] = {
      ...(template
        ? { template: template.id }
        : { dataset_id: dataset?.id, target, yes_first: true }),
      ...rules,
      features: changed.features,
      thing_set_id: things,
      class_id,
      groups,
      phase: votes ? "labelling" : "building",
      test_share: share === READY_DEAL ? null : share,
    };
    return unwrap(teacherApi.POST("/api/v1/lessons/", { body }));
  }
  const start = useAction(async () => startIn(await choice.classId(), groups), {
    onSuccess: ({ id }) => navigate(`/lessons/${id}`, { replace: true }),
    inForm: true,
  });

  if (!choice.isReady) return <Loading />;
  const shares = SHARES.map((id) => ({
    id,
    label: id ? t("testShare", { share: format.percent(id) }) : t("noTest"),
  }));
  return (
    <Form action={start}>
      {!template && (
        <Select
          label={t("target")}
          options={columns.map(({ name, title }) => ({
            id: name,
            label: format.text(title) || name,
          }))}
          value={target}
          onChange={(name) => {
            setTarget(name);
            setChanged(({ features: _, ...others }) => others);
          }}
        />
      )}
      {template?.game === "pasta" && <SetChoice value={things} onChange={setThings} />}
      {choice.fields}
      <Select
        label={t("groups")}
        description={template?.game === "guessing" && t("oneTree")}
        options={upTo(MAX_GROUPS)}
        value={groups}
        onChange={setGroups}
      />
      {template?.vote && (
        <Switch isSelected={votes} onChange={setVotes}>
          {t("vote")}
        </Switch>
      )}
      <Button type="submit" variant="primary" size="large" icon={Play} isPending={start.isPending}>
        {t("start")}
      </Button>
      <TrialButton startIn={(classId) => startIn(classId, 2)} />
      <details className={layout.fold}>
        <summary>{t("rules")}</summary>
        <div className={layout.stack}>
          {dataset && !template?.fixed_deal && (
            <Select
              label={t("testCards")}
              options={template ? [{ id: READY_DEAL, label: t("usualTest") }, ...shares] : shares}
              value={share}
              onChange={setShare}
            />
          )}
          <RuleFields
            rules={rules}
            onChange={(more) => setChanged({ ...changed, ...more })}
            features={features}
            isGame={!dataset}
          />
          <Button type="submit" icon={Play} isPending={start.isPending}>
            {t("startWithRules")}
          </Button>
        </div>
      </details>
    </Form>
  );
}
