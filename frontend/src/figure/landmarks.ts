/** Landmarks in centimetres from the picture's top left corner, at any moment of an animation. */

import type { Animation, PartName } from "../lib/animation";
import { coordinate } from "../lib/animation";
import { design } from "./design";

export type Point = [x: number, y: number, z: number];

export const HEIGHT_CM = design.frame.height_cm;

export function widthCm(animation: Animation): number {
  return (HEIGHT_CM * animation.width) / animation.height;
}

/** `frame` may lie between two frames. NaN where the point is not seen. */
export function landmark(animation: Animation, name: PartName, point: number, frame: number): Point {
  const part = animation.parts[name];
  const column = part?.points.indexOf(point) ?? -1;
  if (!part || column < 0) return [NaN, NaN, NaN];
  const before = Math.floor(frame);
  const after = Math.min(before + 1, animation.frames - 1);
  const axis = (offset: number) => {
    const from = coordinate(part, before, column, offset);
    const to = coordinate(part, after, column, offset);
    return Number.isNaN(to) ? from : from + (to - from) * (frame - before);
  };
  return [axis(0) * widthCm(animation), axis(1) * HEIGHT_CM, axis(2) * widthCm(animation)];
}

/** Whether the shoulders are the figure's own. Any other body is drawn as a skeleton. */
export function isGenerated(animation: Animation): boolean {
  const [left, right] = [landmark(animation, "pose", 11, 0), landmark(animation, "pose", 12, 0)];
  const { shoulders_apart_cm: apart, shoulders_down_cm: down } = design.frame;
  const errors = [left[0] - right[0] - apart, left[1] - down, right[1] - down, left[2], right[2]];
  return errors.every((error) => Math.abs(error) <= 0.05);
}
