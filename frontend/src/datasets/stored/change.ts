import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { about } from "../../teacher/shell/lists";
import { queryClient, useAction } from "../../teacher/shell/queries";
import type { Dataset } from "../types";

type Options = { onSuccess?: (dataset: Dataset) => void; inForm?: boolean };

/** After a refusal too, since that may mean that the dataset has changed elsewhere. */
function thenReload<Result>(call: Promise<Result>): Promise<Result> {
  return call.finally(() => queryClient.invalidateQueries({ queryKey: ["datasets"] }));
}

export function useChange({ id }: Dataset, options?: Options) {
  return useAction(
    (body: Schemas["DatasetChange"]) =>
      thenReload(unwrap(teacherApi.PATCH("/api/v1/datasets/{id}/", { ...about(id), body }))),
    options,
  );
}

export function useRowEdits({ id }: Dataset, options?: Options) {
  return useAction(
    (body: Schemas["RowEdits"]) =>
      thenReload(unwrap(teacherApi.PATCH("/api/v1/datasets/{id}/rows/", { ...about(id), body }))),
    options,
  );
}
