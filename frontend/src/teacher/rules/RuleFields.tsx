import type { Language, Schemas, Text } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { CODES, LANGUAGES } from "../../i18n/language";
import { Select } from "../../ui/Select";
import { Checkbox, Switch } from "../../ui/Switch";
import layout from "../shell/layout.module.css";
import { upTo } from "../shell/upTo";
import { useTexts } from "./texts";

export type Rules = Schemas["Rules"] & { language: Language | ""; group_size: number | null };

const CRITERIA = ["errors", "gini", "entropy"] as const;
const HELP_LEVELS = [1, 2, 3, 4] as const;
const MAX_DEPTH = 12;
const ANY_SIZE = 0;

type Props = {
  rules: Rules;
  onChange: (changed: Partial<Rules>) => void;
  /** All that the dataset has. */
  features: readonly { name: string; title: Text }[];
  /** After the reveal, the rules that bind the trees cannot change. */
  isBound?: boolean;
  /** In a game the groups invent their own questions, so most rules do not apply. */
  isGame?: boolean;
};

function TreeRules({ rules, onChange, features, isBound }: Props) {
  const t = useTexts();
  const format = useFormat();
  function offer(name: string, isOffered: boolean) {
    const others = rules.features.filter((other) => other !== name);
    onChange({ features: isOffered ? [...others, name] : others });
  }
  return (
    <>
      <Select
        label={t("help")}
        options={HELP_LEVELS.map((id) => ({ id: id as number, label: t(`help${id}`) }))}
        value={rules.help_level}
        onChange={(help_level) => onChange({ help_level })}
      />
      <Select
        label={t("criterion")}
        options={CRITERIA.map((id) => ({ id, label: t(id) }))}
        value={rules.criterion}
        onChange={(criterion) => onChange({ criterion })}
        isDisabled={isBound}
      />
      <Select
        label={t("depth")}
        description={t("depthHint")}
        options={upTo(MAX_DEPTH)}
        value={rules.max_depth}
        onChange={(max_depth) => onChange({ max_depth })}
        isDisabled={isBound}
      />
      <fieldset className={layout.fieldset}>
        <legend>{t("features")}</legend>
        <div className={layout.checks}>
          {features.map(({ name, title }) => {
            const isOffered = rules.features.includes(name);
            return (
              <Checkbox
                key={name}
                isSelected={isOffered}
                isDisabled={isBound || (isOffered && rules.features.length === 1)}
                onChange={(isSelected) => offer(name, isSelected)}
              >
                {format.text(title) || name}
              </Checkbox>
            );
          })}
        </div>
      </fieldset>
    </>
  );
}

function HandInRules({ rules, onChange }: Props) {
  const t = useTexts();
  return (
    <div className={layout.tight}>
      <Switch isSelected={rules.live_scores} onChange={(live_scores) => onChange({ live_scores })}>
        {t("liveScores")}
      </Switch>
      {rules.live_scores && (
        <Select
          label={t("cap")}
          description={t("capHint")}
          options={upTo(Math.max(10, rules.submission_cap))}
          value={rules.submission_cap}
          onChange={(submission_cap) => onChange({ submission_cap })}
        />
      )}
      <Switch
        isSelected={rules.outside_trees}
        onChange={(outside_trees) => onChange({ outside_trees })}
      >
        {t("outside")}
      </Switch>
    </div>
  );
}

type SizeProps = { value: number | null; onChange: (size: number | null) => void };

export function GroupSize({ value, onChange }: SizeProps) {
  const t = useTexts();
  const sizes = upTo(Math.max(10, value ?? 0));
  return (
    <Select
      label={t("groupSize")}
      options={[
        { id: ANY_SIZE, label: t("anySize") },
        ...sizes.map(({ id }) => ({ id, label: t("atMost", { size: id }) })),
      ]}
      value={value ?? ANY_SIZE}
      onChange={(size) => onChange(size === ANY_SIZE ? null : size)}
    />
  );
}

/** The same fields before a lesson and during it. */
export function RuleFields(props: Props) {
  const { rules, onChange, isGame } = props;
  const t = useTexts();
  return (
    <>
      {!isGame && <TreeRules {...props} />}
      <Select<Rules["language"]>
        label={t("language")}
        options={[
          { id: "", label: t("anyLanguage") },
          ...CODES.map((id) => ({ id, label: LANGUAGES[id] })),
        ]}
        value={rules.language}
        onChange={(language) => onChange({ language })}
      />
      <GroupSize value={rules.group_size} onChange={(group_size) => onChange({ group_size })} />
      {!isGame && <HandInRules {...props} />}
    </>
  );
}
