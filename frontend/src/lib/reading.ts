/** ASL to English, on the server. */

import { postFile } from "./api";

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
  /** Empty from a recogniser that writes English without naming signs. */
  signs: ReadSign[];
  start: number;
  end: number;
}

/** The sentences in a video or an animation. */
export async function readClip(clip: Blob, signal: AbortSignal): Promise<Reading[]> {
  return (await (await postFile("/api/a2e", clip, signal)).json()).sentences;
}

/** The landmarks in a video, as a packed animation. */
export async function trackVideo(video: Blob, signal?: AbortSignal): Promise<ArrayBuffer> {
  return (await postFile("/api/mark", video, signal)).arrayBuffer();
}
