import createClient from "openapi-fetch";
import type { paths } from "./schema";

/** A refusal by the server, or `offline` (status 0) when no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The whole error body: `field`, and whatever the code adds. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  /** Our server said no, and would again; anything else is worth another try. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== 429 && "code" in this.details;
  }
}

/** On bad Wi-Fi a request can hang for minutes. Only the wait for the first byte is limited. */
const PATIENCE_MS = 15_000;

function impatientFetch(request: Request): Promise<Response> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(request, { signal: giveUp.signal }).finally(() => clearTimeout(timer));
}

/** Calls as a pupil. It sends no cookie, so a teacher can be a pupil in a second tab. */
export function pupilApi(token?: string, origin = location.origin) {
  return createClient<paths>({
    baseUrl: origin,
    credentials: "omit",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    fetch: impatientFetch,
  });
}

export type Api = ReturnType<typeof pupilApi>;

export function csrfToken(): string {
  return /\bcsrftoken=([^;]+)/.exec(document.cookie)?.[1] ?? "";
}

/** Calls as whoever is signed in to this browser. */
export const teacherApi: Api = createClient<paths>({
  fetch(request) {
    request.headers.set("X-CSRFToken", csrfToken());
    // A write is waited for, since a second try might do it twice.
    return request.method === "GET" ? impatientFetch(request) : fetch(request);
  },
});

type Outcome<Data> = { data?: Data; error?: unknown; response: Response };

/** The data of a call, or an `ApiError` thrown. */
export async function unwrap<Data>(call: Promise<Outcome<Data>>): Promise<Data> {
  const { data, error, response } = await call.catch((cause: unknown) => {
    throw new ApiError(0, "offline", String(cause));
  });
  if (response.ok) return data as Data;
  // A proxy in between answers with its own page, not with our error shape.
  const body = (typeof error === "object" && error ? error : {}) as Record<string, unknown>;
  const code = body.code ?? (response.status === 413 ? "too_large" : "server_error");
  throw new ApiError(response.status, String(code), String(body.message ?? ""), body);
}
