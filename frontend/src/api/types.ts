/** Short names for the shapes that the server sends, all from the generated schema. */
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Language = Exclude<Schemas["LessonState"]["language"], "">;
export type Text = Schemas["LessonState"]["title"];
export type Criterion = Schemas["Rules"]["criterion"];
export type Phase = Schemas["LessonState"]["phase"];

export type Tree = Schemas["TreeNode"];
export type Leaf = Schemas["LeafNode"];
export type Split = Schemas["QuestionNode"];
export type Question = Omit<Schemas["Asking"], "path">;
export type Answer = Split["missing"];
export type Counts = Leaf["counts"];
export type Board = Schemas["BoardState"];
export type Revision = Schemas["Revision"];

export type Card = Schemas["Card"];
export type Value = Card["values"][string];
export type Feature = Schemas["FeatureInfo"];
export type Label = Schemas["LabelInfo"];
export type Verdict = Schemas["Verdict"];

export type Side = Schemas["Side"];
export type Gap = Schemas["Gap"];
export type FeatureSplits = Schemas["FeatureSplits"];
export type SplitTable = Schemas["NodeSplits"];

export type Doorway = Schemas["Doorway"];
export type Admission = Schemas["Admission"];
export type GroupView = Schemas["PupilView"];
export type Command = Schemas["AnyCommand"];
export type Teammate = Schemas["PresentPupil"];
export type Presence = Omit<Schemas["Whereabouts"], "type">;
export type GroupMessage = Schemas["ServerMessage"];
