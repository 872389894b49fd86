import { BUILD } from "../base/assets";
import { tab } from "../base/storage";
import { setClock } from "../base/time";
import { language, t } from "../base/words";

export interface Refusal {
  code: string;
  message: string;
  /** Of a mistake in a host's list. */
  row?: number;
}

export type Reply<T> = { body: T; etag: string | null; error?: undefined } | { error: Refusal };

export const UNREACHABLE = "unreachable";
const PATIENCE_MS = 6000;
const UPLOAD_SECONDS = 30;

/** Wait this many seconds for a view other than the one with this tag. */
export interface Unlike {
  etag: string;
  seconds: number;
}

export interface Request {
  /** A blob goes as it is, and anything else as JSON. */
  body?: object;
  method?: "DELETE";
  token?: string;
  unlike?: Unlike;
  stop?: AbortController;
}

/** Once for each new build, so that a stale proxy cannot keep a page reloading. */
export function reloadFor(build: string | null | undefined): void {
  if (!build || build === BUILD || tab.get("reloaded-for", "") === build) return;
  tab.set("reloaded-for", build);
  location.reload();
}

/** Never throws: a server that does not answer is a refusal too. A body is JSON, a file, or null. */
export async function call<T>(
  path: string,
  { body, method, token, unlike, stop = new AbortController() }: Request = {},
): Promise<Reply<T>> {
  const headers: Record<string, string> = { "Accept-Language": language.value };
  const file = body instanceof Blob ? body : undefined;
  if (body && !file) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (unlike) headers["If-None-Match"] = unlike.etag;
  const askedAt = Date.now();
  const timer = setTimeout(
    () => stop.abort(),
    PATIENCE_MS + (file ? UPLOAD_SECONDS : (unlike?.seconds ?? 0)) * 1000,
  );
  try {
    const reply = await fetch(`/api/${path}${unlike ? `?wait=${unlike.seconds}` : ""}`, {
      method: method ?? (body ? "POST" : "GET"),
      body: file ?? JSON.stringify(body),
      cache: "no-store",
      headers,
      signal: stop.signal,
    });
    const now = Number(reply.headers.get("X-Server-Time"));
    if (now && !unlike) setClock(now, askedAt);
    reloadFor(reply.headers.get("X-Build"));
    const isFile = reply.headers.has("Content-Disposition");
    const json = isFile ? await reply.blob() : JSON.parse((await reply.text()) || "null");
    return reply.status < 400
      ? { body: json, etag: reply.headers.get("ETag") }
      : { error: { ...json.error } };
  } catch {
    return { error: { code: UNREACHABLE, message: t("no-connection") } };
  } finally {
    clearTimeout(timer);
  }
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function randomId(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
