/** Calls to the server. Each failure is an Error whose message can be shown. */

import { waitUntilBack, waitWhileBusy } from "./connection";
import { keyHeaders } from "./key";

const LARGEST_UPLOAD_MIB = 512;
const BUSY = [429, 503];
const LONGEST_WAIT_S = 120;
const RETRIES = 3;

export function failedWith(error: unknown, ...statuses: number[]): boolean {
  return error instanceof Error && statuses.includes(error.cause as number);
}

export function isBusy(error: unknown): boolean {
  return failedWith(error, ...BUSY);
}

/**
 * A call that `changesNothing` may hold the only copy of a recording, so it waits for a busy server as long
 * as the user will. Any other soon gives up, and is not sent again unanswered, since it may have been done.
 */
export async function request(
  path: string,
  init: RequestInit = {},
  changesNothing = (init.method ?? "GET") === "GET",
): Promise<Response> {
  let [resends, waits] = changesNothing ? [RETRIES, Infinity] : [0, RETRIES];
  while (true) {
    const headers = { ...keyHeaders(), ...init.headers };
    const response = await fetch(path, { ...init, headers }).catch(() => init.signal?.throwIfAborted());
    if (!response) {
      if (resends-- && (await waitUntilBack(init.signal))) continue;
      throw new Error("The server cannot be reached. Check that it is running, then try again.");
    }
    if (response.ok) return response;
    const error = await errorOf(response);
    init.signal?.throwIfAborted();
    const seconds = Number(response.headers.get("Retry-After") ?? NaN);
    const soon = isBusy(error) && seconds <= LONGEST_WAIT_S && waits-- > 0;
    if (!soon || !(await waitWhileBusy(error.message, Math.max(seconds, 1), init.signal))) throw error;
  }
}

/** A proxy's own refusal is not JSON. */
async function errorOf(response: Response): Promise<Error> {
  const { status } = response;
  const plain = BUSY.includes(status) ? "The server is busy." : `The server answered with error ${status}.`;
  const body = await response.json().catch(() => ({}));
  return new Error(body.message ?? plain, { cause: status });
}

/** For routes that only translate, as is `postFile`. */
export function postJson(path: string, body: object, signal: AbortSignal | null = null): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal }, true);
}

/** A browser hides the answer to an upload that is cut off, so the size is checked here too. */
export async function postFile(
  path: string,
  body: Blob,
  signal: AbortSignal | null = null,
): Promise<Response> {
  if (body.size > LARGEST_UPLOAD_MIB * 2 ** 20) {
    throw new Error(`The file is larger than the limit of ${LARGEST_UPLOAD_MIB} MiB.`);
  }
  const headers = { "Content-Type": "application/octet-stream" };
  return request(path, { method: "POST", headers, body, signal }, true);
}

export function wordPath(name: string): string {
  return `/api/word/${encodeURIComponent(name)}`;
}
