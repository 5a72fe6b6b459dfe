/** English to ASL, on the server. */

import { type Animation, decode } from "./animation";
import { type Kind, postJson, request, wordPath } from "./api";

/** One sign of a translation. */
export interface Term {
  gloss: string;
  kind: Kind;
  source: string;
  origin: string;
  synonym: boolean;
  variants: number;
  face: string[];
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
}

export async function glossingOf(passage: Passage, signal: AbortSignal): Promise<Glossing> {
  return (await postJson("/api/gloss", passage, signal)).json();
}

export async function packedSigning(passage: Passage, signal: AbortSignal): Promise<ArrayBuffer> {
  return (await postJson("/api/e2a", passage, signal)).arrayBuffer();
}

export async function translate(
  passage: Passage,
  signal: AbortSignal,
): Promise<Glossing & { animation: Animation }> {
  const [glossing, packed] = await Promise.all([glossingOf(passage, signal), packedSigning(passage, signal)]);
  return { ...glossing, animation: decode(packed) };
}

/** The spelled words and the numbers, which are the hardest to catch from signing. */
export function exactWords(signs: Term[]): string[] {
  const exact = signs.filter(({ kind }) => kind !== "sign");
  return [...new Set(exact.map(({ gloss }) => gloss.replace(/^fs-/, "")))];
}

/** One frame of the figure at rest, to stand ready before anything is signed. */
export async function restingFigure(): Promise<Animation> {
  const animation = decode(await (await request(wordPath("fs-HI"))).arrayBuffer());
  return { ...animation, frames: 1, signs: [] };
}
