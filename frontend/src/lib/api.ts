/** Calls to the server. Each failure is an Error whose message can be shown. */

export interface Candidate {
  gloss: string;
  confidence: number;
}

export interface ReadSign extends Candidate {
  start: number;
  end: number;
  sure: boolean;
  candidates: Candidate[];
}

export interface Reading {
  status: "ok" | "unsure" | "no_signing";
  text: string;
  gloss: string[];
  signs: ReadSign[];
}

/** Sends "lost" when a call gets no answer. */
export const connection = new EventTarget();

export function unreachable(): Error {
  connection.dispatchEvent(new Event("lost"));
  return new Error("The server cannot be reached. Check that it is running, then try again.");
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, init).catch((error: unknown) => {
    throw init.signal?.aborted ? error : unreachable();
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(body.message ?? `The server answered with error ${response.status}.`, {
    cause: response.status,
  });
}

export function postJson(path: string, body: object, signal: AbortSignal | null = null): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

export function wordPath(name: string): string {
  return `/api/word/${encodeURIComponent(name)}`;
}
