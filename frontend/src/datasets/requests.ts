import { useQuery } from "@tanstack/react-query";
import { ApiError, csrfToken, teacherApi, unwrap } from "../api/client";
import { about, paging } from "../teacher/shell/lists";
import { everyPage } from "../teacher/shell/queries";

const COLLECTING_POLL_MS = 2000;
export const MAX_BYTES = 25 * 1024 * 1024;

export function useDatasets() {
  return useQuery({
    queryKey: ["datasets"],
    queryFn: () => everyPage((page) => unwrap(teacherApi.GET("/api/v1/datasets/", paging(page)))),
  });
}

export function useDataset(id: string) {
  return useQuery({
    queryKey: ["datasets", id],
    queryFn: () => unwrap(teacherApi.GET("/api/v1/datasets/{id}/", about(id))),
    refetchInterval: (query) => query.state.data?.collecting && COLLECTING_POLL_MS,
  });
}

/** Where a lesson on the dataset starts; `~` leaves the nested router. */
export function startPath(dataset: { id: string; target: string | null }): string {
  return `~/teacher/new?${new URLSearchParams({ dataset: dataset.id, target: dataset.target ?? "" })}`;
}

export type FilePath = "/api/v1/datasets/" | "/api/v1/datasets/preview/";
type Sending = { onProgress: (share: number) => void; signal?: AbortSignal };

/** Posts a file with its fields. Unlike fetch, XMLHttpRequest tells how much has been sent. */
export function sendFile<Answer>(
  path: FilePath,
  fields: Record<string, string | File>,
  { onProgress, signal }: Sending,
): Promise<Answer> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  const request = new XMLHttpRequest();
  request.open("POST", path);
  request.responseType = "json";
  request.setRequestHeader("X-CSRFToken", csrfToken());
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal?.addEventListener("abort", () => request.abort());
  const ended = new Promise((resolve) => {
    request.onloadend = resolve;
  });
  onProgress(0);
  request.send(form);
  return unwrap(
    ended.then(() => {
      const { status, response } = request;
      if (!status) throw new ApiError(0, "offline", "");
      return { data: response, error: response, response: new Response(null, { status }) };
    }),
  );
}
