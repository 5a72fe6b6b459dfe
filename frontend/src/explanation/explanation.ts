/** What /api/explain answers. */

import { decode as unpack } from "@msgpack/msgpack";
import { type Animation, decode } from "../lib/animation";
import { postFile } from "../lib/api";
import type { Reading } from "../lib/reading";

const NOT_SIGNS: Record<string, string> = { "<spelled>": "spelling", "<idle>": "not signing" };

/** The recogniser's steps. Each list but `glosses` has an item for each step. */
export interface Trace {
  times: number[];
  embeddings: number[][];
  emits: number[];
  glosses: string[];
  chances: number[][];
}

export interface Explanation {
  animation: Animation;
  trace: Trace;
  sentences: Reading[];
}

export async function explain(clip: Blob, signal: AbortSignal): Promise<Explanation> {
  const reply = await postFile("/api/explain", clip, signal);
  const packed = unpack(await reply.arrayBuffer()) as Omit<Explanation, "animation"> & {
    animation: Uint8Array;
  };
  const glosses = packed.trace.glosses.map((gloss) => NOT_SIGNS[gloss] ?? gloss);
  return { ...packed, trace: { ...packed.trace, glosses }, animation: decode(packed.animation) };
}
