import { expect, test, vi } from "vitest";
import type { Language } from "../api/types";

type Texts = Record<Language, Record<string, string>>;

const defined = vi.hoisted(() => [] as Texts[]);
vi.mock("./language", async (original) => ({ ...(await original()), useLanguage: () => "de" }));
vi.mock("./texts", async (original) => {
  const { defineTexts } = await original<typeof import("./texts")>();
  return {
    defineTexts: (texts: Texts) => {
      defined.push(texts);
      return defineTexts(texts);
    },
  };
});

const { defineTexts } = await import("./texts");
await Promise.all(
  Object.values(import.meta.glob("../**/*{texts,Texts,refusals}.ts")).map((load) => load()),
);
const everyFolders = [...defined];

const blanks = (text = "") => [...new Set(text.match(/{{.*?}}/g))].sort();

test("every German text has the blanks of its English one", () => {
  expect(everyFolders.length).toBeGreaterThan(5);
  for (const { en, de } of everyFolders) {
    for (const key of Object.keys(en).filter((key) => !/_(zero|one)$/.test(key))) {
      expect(blanks(de[key]), key).toEqual(blanks(en[key]));
    }
  }
});

test("every plural has its singular", () => {
  for (const { en } of everyFolders) {
    for (const key of Object.keys(en).filter((key) => key.endsWith("_other"))) {
      expect(Object.keys(en)).toContain(key.replace(/other$/, "one"));
    }
  }
});

test("numbers follow the language, and a user's text stays text", () => {
  const useTexts = defineTexts({ en: { a: "", b: "" }, de: { a: "{{who}}: {{value}}", b: "B" } });
  const who = "$t(b) {{value}} $& <b>";
  expect(useTexts()("a", { who, value: 2.5 })).toBe(`${who}: 2,5`);
});

test("a count chooses the plural, and the words for none where there are any", () => {
  const de = { a_zero: "keine", a_one: "eine", a_other: "{{count}}", b_one: "", b_other: "viele" };
  const t = defineTexts({ en: de, de })();
  expect([0, 1, 1.5, 2].map((count) => t("a", { count }))).toEqual(["keine", "eine", "1,5", "2"]);
  expect(t("b", { count: 0 })).toBe("viele");
});
