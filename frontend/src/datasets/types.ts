import type { Schemas } from "../api/types";

export type Summary = Schemas["DatasetSummary"];
export type Dataset = Schemas["DatasetInfo"];
export type Column = Schemas["ColumnInfo"];
export type Kind = Column["kind"];
export type Row = Schemas["DatasetRow"];
export type Values = Row["values"];

export type Preview = Schemas["Preview"];
export type PreviewColumn = Schemas["PreviewColumn"];
export type Doubt = Schemas["Doubt"];
export type Choices = Schemas["Choices"];
export type ColumnChoice = Schemas["ColumnChoice"];

/** All that a teacher has decided about a table. Columns go by the names they were read with. */
export type Shaping = { choices: Choices; target: string | null };

export const KINDS: readonly Kind[] = ["number", "category", "name"];
