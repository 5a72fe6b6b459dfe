/** The part of the picture that is shown. */

import type { Animation } from "../lib/animation";
import { HEIGHT_CM, isGenerated, landmark, widthCm } from "./landmarks";

/** A centre and a size, in centimetres. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const FIGURE_WIDTH_CM = 88;
const CLOSEST_CM = 44;
const MARGIN_CM = 14;
const LOWEST_CM = 0.92 * HEIGHT_CM;
const FOLLOW_SECONDS = 0.5;

export function whole(animation: Animation): Box {
  const width = isGenerated(animation) ? FIGURE_WIDTH_CM : widthCm(animation);
  return { x: widthCm(animation) / 2, y: HEIGHT_CM / 2, width, height: HEIGHT_CM };
}

/** Follows the hands slowly, so that their movement still shows. */
export function onHands(animation: Animation, frame: number): Box {
  const reach = FOLLOW_SECONDS * animation.fps;
  const fallback = whole(animation);
  const sum = { x: 0, y: 0, width: 0, height: 0 };
  let total = 0;
  for (let near = Math.ceil(frame - reach); near < frame + reach; near++) {
    const box = around(animation, Math.min(Math.max(near, 0), animation.frames - 1));
    const weight = (1.001 - Math.abs(near - frame) / reach) * (box ? 1 : 0.1);
    for (const key of ["x", "y", "width", "height"] as const) sum[key] += weight * (box ?? fallback)[key];
    total += weight;
  }
  return { x: sum.x / total, y: sum.y / total, width: sum.width / total, height: sum.height / total };
}

function around(animation: Animation, frame: number): Box | null {
  const points = (["left_hand", "right_hand"] as const)
    .map((hand) => [0, 4, 8, 12, 20].map((point) => landmark(animation, hand, point, frame)))
    .filter((hand) => hand.every((point) => point[1] < LOWEST_CM))
    .flat();
  if (!points.length) return null;
  const span = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, Math.max(high - low + MARGIN_CM, CLOSEST_CM)] as const;
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}
