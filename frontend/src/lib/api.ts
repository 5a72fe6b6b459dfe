/** Calls to the server. Each failure is an Error whose message can be shown. */

import { keyHeaders } from "./key";

const LARGEST_UPLOAD_MIB = 512;

export type Kind = "sign" | "spelled" | "number";
export type Face = "wh" | "yes-no" | "negation" | "topic" | "condition";

export interface Candidate {
  gloss: string;
  confidence: number;
}

export interface ReadSign extends Candidate {
  kind: Kind;
  face: Face[];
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

function unreachable(): Error {
  connection.dispatchEvent(new Event("lost"));
  return new Error("The server cannot be reached. Check that it is running, then try again.");
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { ...keyHeaders(), ...init.headers };
  const response = await fetch(path, { ...init, headers }).catch((error: unknown) => {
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

/** A browser hides the answer to an upload that is cut off, so the size is checked here too. */
export async function postFile(
  path: string,
  body: Blob,
  signal: AbortSignal | null = null,
): Promise<Response> {
  if (body.size > LARGEST_UPLOAD_MIB * 2 ** 20) {
    throw new Error(`The file is larger than the limit of ${LARGEST_UPLOAD_MIB} MiB.`);
  }
  return request(path, {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body,
    signal,
  });
}

/** The sentences in a video or an animation. */
export async function readClip(clip: Blob, signal: AbortSignal): Promise<Reading[]> {
  return (await (await postFile("/api/a2e", clip, signal)).json()).sentences;
}

/** Gives a signal for each new job, and aborts the job before it. */
export function newestOnly(): () => AbortSignal {
  let current: AbortController | undefined;
  return () => {
    current?.abort();
    current = new AbortController();
    return current.signal;
  };
}

export function wordPath(name: string): string {
  return `/api/word/${encodeURIComponent(name)}`;
}
