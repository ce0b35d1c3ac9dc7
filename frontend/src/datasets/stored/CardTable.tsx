import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { Loaded } from "../../teacher/shell/Loaded";
import layout from "../../teacher/shell/layout.module.css";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Panel } from "../../ui/Surface";
import shared from "../datasets.module.css";
import type { Column, Dataset, Row } from "../types";
import { CardDialog } from "./CardDialog";
import { useRowEdits } from "./change";
import styles from "./stored.module.css";
import { useTexts } from "./texts";

const PAGE_SIZE = 50;

/** A dialog keeps the revision at which its row was read, since rows go by their place. */
type Opened = { dialog: "edit" | "remove"; row?: Row; revision: number };

export function CardTable({ dataset }: { dataset: Dataset }) {
  const t = useTexts();
  const format = useFormat();
  const { id, columns, card_count, mine } = dataset;
  const pages = Math.max(1, Math.ceil(card_count / PAGE_SIZE));
  const [wanted, setPage] = useState(1);
  const page = Math.min(wanted, pages);
  const [opened, open] = useState<Opened | null>(null);
  const doomed = opened?.dialog === "remove" && opened.row;
  const edits = useRowEdits(dataset);
  const rows = useQuery({
    queryKey: ["rows", id, dataset.revision, card_count, page],
    async queryFn() {
      const params = { path: { id }, query: { page, page_size: PAGE_SIZE } };
      const { results } = await unwrap(teacherApi.GET("/api/v1/datasets/{id}/rows/", { params }));
      return { results, revision: dataset.revision };
    },
    placeholderData: keepPreviousData,
  });

  function cell({ values }: Row, { name, unit, value_titles }: Column): string {
    const value = values[name] ?? null;
    if (typeof value === "number") return `${format.number(value)} ${unit}`;
    return value === null ? "" : format.text(value_titles[value]) || value;
  }

  return (
    <Panel className={layout.stack}>
      <div className={layout.spread}>
        {(pages > 1 || page > 1) && (
          <div className={layout.row}>
            <Button
              icon={ChevronLeft}
              aria-label={t("previous")}
              isDisabled={page === 1}
              onPress={() => setPage(page - 1)}
            />
            <Button
              icon={ChevronRight}
              aria-label={t("next")}
              isDisabled={page === pages}
              onPress={() => setPage(page + 1)}
            />
            {t("page", { page, pages })}
          </div>
        )}
        {mine && (
          <Button icon={Plus} onPress={() => open({ dialog: "edit", revision: dataset.revision })}>
            {t("addCard")}
          </Button>
        )}
      </div>
      <Loaded query={rows}>
        {({ results, revision }) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <div className={shared.scrolls} tabIndex={0}>
            <table className={styles.table}>
              <thead>
                <tr>
                  <th scope="col">{t("card")}</th>
                  {columns.map(({ name, title, kind }) => (
                    <th key={name} scope="col" data-kind={kind}>
                      {format.text(title) || name}
                    </th>
                  ))}
                  {mine && <td className={styles.tools} />}
                </tr>
              </thead>
              <tbody>
                {results.map((row) => (
                  <tr key={row.row}>
                    <th scope="row">{row.row + 1}</th>
                    {columns.map((column) => (
                      <td key={column.name} data-kind={column.kind}>
                        {cell(row, column)}
                      </td>
                    ))}
                    {mine && (
                      <td className={styles.tools}>
                        <Button
                          variant="quiet"
                          icon={Pencil}
                          aria-label={t("editCard", { number: row.row + 1 })}
                          onPress={() => open({ dialog: "edit", row, revision })}
                        />
                        <Button
                          variant="quiet"
                          icon={Trash2}
                          aria-label={t("removeCard", { number: row.row + 1 })}
                          onPress={() => open({ dialog: "remove", row, revision })}
                        />
                      </td>
                    )}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      {opened?.dialog === "edit" && (
        <CardDialog dataset={dataset} {...opened} onClose={() => open(null)} />
      )}
      {opened && doomed && (
        <Confirm
          title={t("removeCard", { number: doomed.row + 1 })}
          action={t("delete")}
          danger
          onConfirm={() => edits.mutate({ revision: opened.revision, remove: [doomed.row] })}
          onClose={() => open(null)}
        >
          {columns
            .map((column) => cell(doomed, column))
            .filter(Boolean)
            .slice(0, 8)
            .join(" · ")}
        </Confirm>
      )}
    </Panel>
  );
}
