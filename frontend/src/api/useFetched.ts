import { useEffect, useEffectEvent, useState } from "react";
import { ApiError } from "./client";

const RETRY_MS = 2000;

export type Fetched<Data> = {
  /** The answer for this very key. */
  data: Data | undefined;
  /** The latest answer for any key, to keep a screen steady while it loads. */
  latest: Data | undefined;
  error: unknown;
};

/**
 * Fetches whenever `key` changes (never for null), and keeps trying while the network is down.
 * It does for the pupil's page what a query library would, at none of the download.
 */
export function useFetched<Data>(key: string | null, fetcher: () => Promise<Data>): Fetched<Data> {
  const [answer, setAnswer] = useState<{ key: string; data: Data }>();
  const [failure, setFailure] = useState<{ key: string; error: unknown }>();
  const fetch = useEffectEvent(fetcher);

  useEffect(() => {
    if (key === null) return;
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const attempt = () =>
      fetch().then(
        (data) => {
          if (!isWanted) return;
          setAnswer({ key, data });
          setFailure(undefined);
        },
        (error: unknown) => {
          if (!isWanted) return;
          setFailure({ key, error });
          if (!(error instanceof ApiError && error.isFinal)) timer = setTimeout(attempt, RETRY_MS);
        },
      );
    attempt();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  return {
    data: answer?.key === key ? answer.data : undefined,
    latest: answer?.data,
    error: failure?.key === key ? failure.error : undefined,
  };
}
