/** The animation format, as docs/api.md gives it. */

import { decode as unpack } from "@msgpack/msgpack";

export type PartName = "pose" | "left_hand" | "right_hand" | "face";

export interface Part {
  /** MediaPipe indices. */
  points: number[];
  /** Frames × points × 3, in MediaPipe's image coordinates; NaN where not seen. */
  xyz: Float32Array;
}

export interface Span {
  gloss: string;
  start: number;
  end: number;
}

export interface Animation {
  fps: number;
  width: number;
  height: number;
  frames: number;
  parts: Partial<Record<PartName, Part>>;
  signs: Span[];
}

type Packed = Omit<Animation, "parts"> & { parts: Record<string, { points: number[]; xyz: Uint8Array }> };

const UNITS = 4096;
const UNSEEN = -32768;

export function decode(bytes: ArrayBuffer | Uint8Array): Animation {
  const packed = unpack(bytes) as Packed;
  const parts = Object.entries(packed.parts).map(([name, { points, xyz }]) => {
    // The copy aligns the bytes for Int16Array.
    const steps = new Int16Array(xyz.slice().buffer);
    return [
      name,
      { points, xyz: new Float32Array(steps).map((step) => (step === UNSEEN ? NaN : step / UNITS)) },
    ];
  });
  return { ...packed, parts: Object.fromEntries(parts) };
}
