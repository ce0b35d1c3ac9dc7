import { MutationCache, QueryCache, QueryClient, useMutation } from "@tanstack/react-query";
import { ApiError } from "../../api/client";
import { toast } from "../../ui/Toast";
import { useRefusalText } from "./refusals";

function noticeSignOut(error: Error) {
  if (error instanceof ApiError && error.code === "not_authenticated") {
    queryClient.invalidateQueries({ queryKey: ["session"] });
  }
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  // A browser calls itself offline without the internet, even when the server is this very laptop.
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && !(error instanceof ApiError && error.isFinal),
    },
    mutations: { networkMode: "always" },
  },
});

type ActionOptions<Result> = {
  /** The queries that it outdates. It stays pending until they are read again. */
  outdates?: string[][];
  onSuccess?: (result: Result) => void;
  /** The caller shows a refusal itself, in place of the toast. */
  inForm?: boolean;
};

/** Something that the teacher does on the server. No failure goes unsaid. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  { outdates = [], onSuccess, inForm }: ActionOptions<Result> = {},
) {
  const refusal = useRefusalText();
  return useMutation({
    mutationFn: act,
    async onSuccess(result) {
      await Promise.all(outdates.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
      onSuccess?.(result);
    },
    onError: (error) => inForm || toast(refusal(error), "bad"),
  });
}

/** The results of every page of a list. */
export async function everyPage<Item>(
  read: (page: number) => Promise<{ next: string | null; results: Item[] }>,
  page = 1,
): Promise<Item[]> {
  const { next, results } = await read(page);
  return next ? results.concat(await everyPage(read, page + 1)) : results;
}
