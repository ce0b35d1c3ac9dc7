import { type ComponentType, lazy } from "react";

const RETRY_MS = 2000;

async function untilReachable(): Promise<void> {
  const isReachable = () =>
    fetch("/healthz", { cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isReachable())) await new Promise((resume) => setTimeout(resume, RETRY_MS));
}

/**
 * React's `lazy`, for bad Wi-Fi. A browser never retries a module that failed to load, so this
 * waits for the server first; meanwhile the nearest `Suspense` shows its fallback.
 */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>) {
  let loading: Promise<{ default: ComponentType<Props> }> | undefined;
  function preload() {
    loading ??= untilReachable().then(async () => ({ default: await load() }));
    return loading;
  }
  return Object.assign(lazy(preload), { preload });
}
