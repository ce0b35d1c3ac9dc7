import type { Card, Feature } from "../api/types";
import type { Deck } from "../cards/deck";
import type { Column, Row } from "./types";

/** A table's columns as a lesson would name them. */
export function deckOf(columns: Column[], target?: string | null, labels: string[] = []): Deck {
  const titles = columns.find(({ name }) => name === target)?.value_titles ?? {};
  return {
    features: columns.filter(
      (column): column is Column & Feature => column.kind !== "name" && column.name !== target,
    ),
    labels: labels.map((value) => ({ value, title: titles[value] ?? {} })),
  };
}

/** A row as pupils would see it. */
export function cardOf({ row, values }: Row, columns: Column[], target?: string | null) {
  function shown(role: Column["role"]): string | null {
    const column = columns.find((column) => column.role === role && column.name !== target);
    return column && values[column.name] ? String(values[column.name]) : null;
  }
  const caption = shown("caption");
  const titles = columns.find(({ role }) => role === "caption")?.value_titles;
  const label = target ? (values[target] ?? null) : null;
  return {
    id: row,
    set: "training",
    caption: caption ? { en: caption, ...titles?.[caption] } : null,
    picture: shown("picture"),
    label: label === null ? null : String(label),
    values,
  } satisfies Omit<Card, "label"> & { label: string | null };
}
