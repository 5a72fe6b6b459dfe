/** English to ASL, on the server. */

import { type Animation, decode } from "../lib/animation";
import { postJson, request, wordPath } from "../lib/api";
import type { Kind } from "../lib/reading";

/** One sign of a translation. */
export interface Term {
  gloss: string;
  kind: Kind;
  source: string;
  origin: string;
  synonym: boolean;
  variants: number;
  face: string[];
  agent: string | null;
  target: string | null;
  ends_sentence: boolean;
}

export interface Glossing {
  signs: Term[];
  omitted: string[];
}

/** The body of /api/gloss and /api/e2a. */
export interface Passage {
  text: string;
  gloss?: string;
  spell?: boolean;
  spelling_rate?: number;
  left_handed?: boolean;
  variants?: Record<string, number>;
  /** In the order in which they take their places in space. */
  people?: string[];
}

export async function glossingOf(passage: Passage, signal: AbortSignal): Promise<Glossing> {
  return (await postJson("/api/gloss", passage, signal)).json();
}

export async function packedSigning(passage: Passage, signal: AbortSignal): Promise<ArrayBuffer> {
  return (await postJson("/api/e2a", passage, signal)).arrayBuffer();
}

export async function wordAnimation(term: string, signal: AbortSignal | null = null): Promise<Animation> {
  return decode(await (await request(wordPath(term), { signal })).arrayBuffer());
}

/** One frame of the figure at rest, to stand ready before anything is signed. */
export async function restingFigure(): Promise<Animation> {
  const animation = await wordAnimation("fs-HI");
  return { ...animation, frames: 1, signs: [] };
}
