/** The glossary's routes, as docs/glossary.md gives them. */

import { type Animation, decode } from "../lib/animation";
import { postFile, request, wordPath } from "../lib/api";
import { hexadecimal } from "../lib/key";
import type { Candidate } from "../lib/reading";

const RECEIPT = "signloom-receipt";

export type Hand = "left" | "right";

export interface Word {
  name: string;
  english: string[];
  origin: string;
  variants: number;
}

export interface Variant {
  id: string;
  origin: string;
  label: string;
  hidden: boolean;
  takes: { id: string; hand: Hand }[];
}

export interface Sign {
  name: string;
  english: string[];
  own_english: string[];
  name_sign: boolean;
  variants: Variant[];
}

export interface Take {
  id: string;
  name: string;
  variant: string;
  english: string[];
  signer: string;
  consent: boolean;
  status: "waiting" | "published" | "withdrawn";
  created_at: string;
}

export interface Inspection {
  start: number;
  stop: number;
  hand: Hand;
  warnings: string[];
  alike: Candidate[];
}

/** The secret under which this browser saves takes, so that it can erase them later. */
function receipt(): string {
  const secret = localStorage.getItem(RECEIPT) ?? hexadecimal(crypto.getRandomValues(new Uint8Array(24)));
  localStorage.setItem(RECEIPT, secret);
  return secret;
}

function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const isFile = body instanceof Blob;
  return request(path, {
    method,
    headers: {
      "Signloom-Receipt": receipt(),
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
    },
    body: isFile ? body : body ? JSON.stringify(body) : null,
    signal: signal ?? null,
  });
}

export async function call<Reply = unknown>(...parts: Parameters<typeof send>): Promise<Reply> {
  return (await send(...parts)).json();
}

export async function callForAnimation(...parts: Parameters<typeof send>): Promise<Animation> {
  return decode(await (await send(...parts)).arrayBuffer());
}

/** A route that ends in a name. */
export function route(prefix: string, name: string | number): string {
  return `/api/${prefix}/${encodeURIComponent(name)}`;
}

export function get<Reply>(path: string, signal: AbortSignal): Promise<Reply> {
  return call("GET", path, undefined, signal);
}

export function searchWords(
  query: Record<string, string>,
  signal: AbortSignal,
): Promise<{ total: number; words: Word[] }> {
  return get(`/api/words?${new URLSearchParams(query)}`, signal);
}

export function takeAnimation(id: string, onFigure = true): Promise<Animation> {
  return callForAnimation("GET", `${route("take", id)}?figure=${onFigure}`);
}

export async function inspect(take: Blob, signal?: AbortSignal): Promise<Inspection> {
  return (await postFile("/api/inspect", take, signal)).json();
}

/** Call it only once the signer has ticked the consent box. */
export function saveTake(name: string, take: Blob, about: Record<string, string>): Promise<Take> {
  return call("PUT", `${wordPath(name)}?${new URLSearchParams({ ...about, consent: "true" })}`, take);
}

export function savedMessage({ name, status }: Take): string {
  return status === "published" ? `Saved. ${name} is published.` : `Saved. ${name} waits for review.`;
}
