/** Short names for the shapes that the server sends. */

export type Language = "en" | "de";
export type Text = { en?: string; de?: string };
export type Criterion = "errors" | "gini" | "entropy";
export type Phase = "labelling" | "building" | "revealed" | "closed";
export type Answer = "yes" | "no";
export type Counts = Record<string, number>;

export type Question = {
  feature: string;
  threshold?: number | null;
  values?: string[] | null;
  missing?: Answer | null;
};
export type Leaf = { label: string; chosen: boolean; tie?: boolean; counts: Counts };
export type Split = Question & { yes: Tree; no: Tree; counts: Counts };
export type Tree = Leaf | Split;
export type Board = {
  revision: number;
  lesson_revision: number;
  tree: Tree;
  cards: number;
  errors: number;
};

export type Value = number | string | null;
export type Card = {
  id: number;
  set: "training" | "test";
  caption: Text | null;
  picture: string | null;
  label: string;
  values: Record<string, Value>;
};
export type Feature = {
  name: string;
  kind: "number" | "category";
  unit: string;
  title: Text;
  ordered: boolean;
  categories: string[];
  value_titles: Record<string, Text>;
};
export type Label = { value: string; title: Text };

export type Side = {
  counts: Counts;
  label: string;
  tie: boolean;
  errors: number;
  impurity: number;
};
export type Gap = {
  threshold: number | null;
  values: string[] | null;
  below: number | null;
  above: number | null;
  missing: Answer;
  yes: Side;
  no: Side;
  errors: number;
  impurity: number;
  gain: number;
};
export type FeatureSplits = {
  feature: string;
  gaps: Gap[];
  best: number | null;
  thinned: boolean;
  missing: Counts;
  categories: Record<string, Counts>;
};
export type SplitTable = {
  revision: number;
  lesson_revision: number;
  path: string;
  criterion: Criterion;
  card_ids: number[];
  node: Side;
  features: FeatureSplits[];
  best: string | null;
};
