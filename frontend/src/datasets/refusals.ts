import type { ApiError } from "../api/client";
import { defineTexts } from "../i18n/texts";

const en = {
  file_too_large: "The file is larger than 25 MB.",
  too_many_rows: "The table has more than 100,000 rows.",
  too_many_columns: "The table has more than 200 columns.",
  too_many_cells: "The table has more than 2 million cells.",
  unpacks_too_large:
    "This workbook unpacks to more than a table may hold. Copy the table into a new one.",
  not_a_table: "This file is not a table. Save it as CSV, TSV, xlsx, xls or ods.",
  no_cards: "The table has no cards: it needs a header and a row below it.",
  password: "The workbook has a password. Save it without one.",
  unclosed_quote: "Row {{row}} opens a quotation mark that is never closed.",
  long_row:
    "Row {{row}} has more cells than the header. Often a cell holds a comma and lacks its quotation marks.",
  bad_header_row: "Row {{row}} is empty, so it is no header.",
  same_name: "Two columns are called “{{column}}”.",
  no_columns: "Keep at least one column.",
  bad_cut: "A cut-off on “{{column}}” needs numbers, and two different labels.",
  bad_order: "The categories of “{{column}}” have changed. Order them again.",
  unknown_column: "There is no column “{{column}}” any more.",
  dataset_changed: "The dataset was changed elsewhere meanwhile. Please check it and try again.",
  too_large_to_collect:
    "A class can fill a dataset of up to 2,000 cards and 30 columns, with up to 30 categories in each.",
};

const useTexts = defineTexts({
  en,
  de: {
    file_too_large: "Die Datei ist größer als 25 MB.",
    too_many_rows: "Die Tabelle hat mehr als 100 000 Zeilen.",
    too_many_columns: "Die Tabelle hat mehr als 200 Spalten.",
    too_many_cells: "Die Tabelle hat mehr als 2 Millionen Zellen.",
    unpacks_too_large:
      "Diese Arbeitsmappe ist entpackt zu groß. Kopieren Sie die Tabelle in eine neue.",
    not_a_table:
      "Diese Datei ist keine Tabelle. Speichern Sie sie als CSV, TSV, xlsx, xls oder ods.",
    no_cards: "Die Tabelle hat keine Karten: Sie braucht eine Kopfzeile und eine Zeile darunter.",
    password: "Die Arbeitsmappe hat ein Passwort. Speichern Sie sie ohne.",
    unclosed_quote: "In Zeile {{row}} wird ein Anführungszeichen nicht geschlossen.",
    long_row:
      "Zeile {{row}} hat mehr Zellen als die Kopfzeile. Oft steht ein Komma in einer Zelle ohne Anführungszeichen.",
    bad_header_row: "Zeile {{row}} ist leer und kann keine Kopfzeile sein.",
    same_name: "Zwei Spalten heißen „{{column}}“.",
    no_columns: "Behalten Sie mindestens eine Spalte.",
    bad_cut: "Ein Grenzwert für „{{column}}“ braucht Zahlen und zwei verschiedene Label.",
    bad_order: "Die Kategorien von „{{column}}“ haben sich geändert. Bitte ordnen Sie sie neu.",
    unknown_column: "Die Spalte „{{column}}“ gibt es nicht mehr.",
    dataset_changed:
      "Der Datensatz wurde inzwischen anderswo geändert. Bitte prüfen Sie ihn und versuchen Sie es noch einmal.",
    too_large_to_collect:
      "Eine Klasse kann Datensätze mit bis zu 2000 Karten und 30 Spalten füllen, mit je höchstens 30 Kategorien.",
  },
});

/** Words for a refusal that concerns a table, and null for any other failure. */
export function useTableRefusal(): (error: unknown) => string | null {
  const t = useTexts();
  return (error) => {
    const { code = "", details = {} } = (error ?? {}) as Partial<ApiError>;
    const where = { column: String(details.column), row: String(details.row) };
    return Object.hasOwn(en, code) ? t(code as keyof typeof en, where) : null;
  };
}
