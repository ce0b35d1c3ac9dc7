import { unwrap } from "../api/client";

/** How long the browser gets to read a file before its memory is freed. */
const SAVING_MS = 60_000;

export type FileCall = Promise<{ data?: Blob; error?: unknown; response: Response }>;

/** The options of a call that answers with a file. */
export function fileOf<const Query>(id: string, query: Query) {
  return { params: { path: { id }, query }, parseAs: "blob" as const };
}

/** How a CSV has to write its numbers for a spreadsheet in this language. */
export function decimalIn(language: string): "point" | "comma" {
  return (0.5).toLocaleString(language).includes(",") ? "comma" : "point";
}

/** Fetched rather than linked, so that a refusal is told in words and not saved as the file. */
export async function save(call: FileCall): Promise<void> {
  const content = await unwrap(call);
  const header = (await call).response.headers.get("Content-Disposition") ?? "";
  const [, plain, encoded = ""] = /filename(?:="(.*)"|\*=utf-8''(.*))/.exec(header) ?? [];
  const link = document.createElement("a");
  link.download = plain ?? decodeURIComponent(encoded);
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}

/** The options of a call that takes a file. */
export function withFile<const Query>(id: string, file: File, query: Query) {
  const form = new FormData();
  form.append("file", file);
  return { params: { path: { id }, query }, body: { file: file.name }, bodySerializer: () => form };
}
