/** Takes that are not saved yet. */

import { encode, decode as unpack } from "@msgpack/msgpack";
import { callForAnimation, type Inspection, inspect, saveTake, type Take } from "../glossary/calls";
import type { Animation } from "../lib/animation";
import { trackVideo } from "../lib/reading";

export interface Draft extends Inspection {
  landmarks: ArrayBuffer;
  name: string;
  english: string;
  variant: string;
  nameSign: boolean;
}

export type Trimmed = Pick<Draft, "landmarks" | "start" | "stop" | "hand">;

/** Track a video, and find the sign in it. */
export async function draftOf(video: Blob, name: string, signal?: AbortSignal): Promise<Draft> {
  const landmarks = await trackVideo(video, signal);
  const inspection = await inspect(new Blob([landmarks]), signal);
  return { ...inspection, landmarks, name, english: "", variant: "", nameSign: false };
}

/** Frames `start` to `stop` of a packed animation. */
export function cut({ landmarks, start, stop }: Pick<Draft, "landmarks" | "start" | "stop">): Blob {
  const whole = unpack(landmarks) as { frames: number; parts: Record<string, { xyz: Uint8Array }> };
  for (const part of Object.values(whole.parts)) {
    const size = part.xyz.length / whole.frames;
    part.xyz = part.xyz.subarray(start * size, stop * size);
  }
  return new Blob([encode({ ...whole, frames: Math.min(stop, whole.frames) - start, signs: [] }).slice()]);
}

export function saveDraft(draft: Draft, signer: string): Promise<Take> {
  const { hand, english, variant } = draft;
  return saveTake(draft.name, cut(draft), { hand, english, variant, signer, name_sign: `${draft.nameSign}` });
}

/** The other signs that a draft looks like. */
export function lookalikes(draft: Draft): string[] {
  const letters = (name: string) => name.toUpperCase().replace(/\(.*|[^\p{L}\d]/gu, "");
  const names = draft.alike.map((each) => each.gloss);
  return names.some((name) => letters(name) === letters(draft.name)) ? [] : names;
}

/** The part between the handles, as the figure would sign it. */
export function onFigure(take: Trimmed, signal?: AbortSignal): Promise<Animation> {
  return callForAnimation("POST", `/api/preview?hand=${take.hand}`, cut(take), signal);
}
