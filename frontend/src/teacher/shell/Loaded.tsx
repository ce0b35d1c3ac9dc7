import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure, Loading } from "../../ui/States";

type Props<Data> = { query: UseQueryResult<Data>; children: (data: Data) => ReactNode };

/** What was read once stays on screen while the Wi-Fi is away. */
export function Loaded<Data>({ query, children }: Props<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} onRetry={query.refetch} /> : <Loading />;
}
