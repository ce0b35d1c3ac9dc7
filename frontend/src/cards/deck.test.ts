import { expect, test } from "vitest";
import type { Feature } from "../api/types";
import { FORMATS } from "../i18n/format";
import { naming } from "./deck";

function pet(...categories: string[]) {
  const feature = { name: "Pet", categories, value_titles: {} } as Feature;
  return naming({ features: [feature], labels: [] }, FORMATS.en, (key) => key);
}

test.each([
  ["yes", "no"],
  ["Ja", "Nein"],
  ["TRUE", "FALSE"],
])("a column of %s and %s is asked by its name alone", (yes, no) => {
  const names = pet(yes, no);
  const question = { feature: "Pet", values: [yes] };

  expect(names.question(question)).toBe("Pet?");
  expect(names.condition(question, "no")).toBe("Pet: no");
  expect(names.condition({ feature: "Pet", values: [no] }, "no")).toBe("Pet: yes");
  expect([names.value("Pet", yes), names.value("Pet", no)]).toEqual(["yes", "no"]);
});

test.each(["maybe", "true"])("a third category, %s, makes it an ordinary column", (third) => {
  const names = pet("ja", "nein", third);

  expect(names.question({ feature: "Pet", values: ["ja"] })).not.toBe("Pet?");
  expect(names.value("Pet", "ja")).toBe("ja");
});
