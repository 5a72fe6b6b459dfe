/** The animation format, as docs/api.md gives it. */

import { decode as unpack } from "@msgpack/msgpack";

export type PartName = "pose" | "left_hand" | "right_hand" | "face";

export interface Part {
  /** MediaPipe indices. */
  points: number[];
  /** Frames × points × 3, as packed, with perhaps room for more frames. Read it with `coordinate`. */
  xyz: Int16Array;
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
  // The copy aligns the bytes for Int16Array.
  const parts = Object.entries(packed.parts).map(([name, { points, xyz }]) => [
    name,
    { points, xyz: new Int16Array(xyz.slice().buffer) },
  ]);
  return { ...packed, parts: Object.fromEntries(parts) };
}

/** In MediaPipe's image coordinates; NaN where the point is not seen. */
export function coordinate(part: Part, frame: number, column: number, axis: number): number {
  const step = part.xyz[(frame * part.points.length + column) * 3 + axis] ?? UNSEEN;
  return step === UNSEEN ? NaN : step / UNITS;
}

/** Lengthen an animation with one of the same points. Its room doubles, so that little is copied twice. */
export function append(animation: Animation, more: Animation): void {
  for (const [name, part] of Object.entries(animation.parts)) {
    const used = animation.frames * part.points.length * 3;
    const added = more.parts[name as PartName]?.xyz ?? [];
    if (used + added.length > part.xyz.length) {
      const roomier = new Int16Array(2 * used + added.length);
      roomier.set(part.xyz);
      part.xyz = roomier;
    }
    part.xyz.set(added, used);
  }
  const shift = animation.frames / animation.fps;
  for (const { gloss, start, end } of more.signs)
    animation.signs.push({ gloss, start: start + shift, end: end + shift });
  animation.frames += more.frames;
}
