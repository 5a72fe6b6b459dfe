/** The strokes of one frame. signing/figure.py does the same, and a test compares their pictures. */

import type { Animation } from "../lib/animation";
import { design, type Mix, type PaletteName, type Shape, type ViewName, views } from "./design";
import { landmark, type Point, widthCm } from "./landmarks";

/** A line with round ends, in centimetres. A closed one is also filled. */
export interface Stroke {
  path: Point[];
  width: number;
  colour: string;
  closed: boolean;
}

const NEAREST_CM = 50;

export function strokes(animation: Animation, frame: number, name: ViewName, palette: PaletteName): Stroke[] {
  const view = views[name];
  const paints: Record<string, string> = design.palettes[palette];
  const marks = view.landmarks.map(([part, point]) => landmark(animation, part, point, frame));
  const { distance_cm: distance, true_size_depth_cm: plane, eye_down_cm: eyeY } = design.camera;
  const eyeX = widthCm(animation) / 2;
  const scaleAt = (z: number) =>
    name === "figure" ? distance / Math.max(distance + z - plane, NEAREST_CM) : 1;
  const seen = ([x, y, z]: Point): Point => [
    eyeX + (x - eyeX) * scaleAt(z),
    eyeY + (y - eyeY) * scaleAt(z),
    z,
  ];
  const place = (mixes: Mix[]) => mixes.map((mix) => mixed(mix, marks));

  const layers = view.layers.map(({ spec, shapes }) => {
    const placed = shapes.map((shape) => ({
      shape,
      depth: mean(place(shape.depth).map((point) => point[2])),
    }));
    const visible = placed.filter(({ depth }) => !Number.isNaN(depth));
    const order = ({ shape, depth }: (typeof placed)[0]) =>
      Math.round(100 * (depth + (shape.spec.behind ?? 0)));
    if (spec.sorted) visible.sort((a, b) => order(b) - order(a));
    return { spec, visible, middle: mean(visible.map(({ depth }) => depth)) };
  });
  layers.sort((a, b) => a.spec.rank - b.spec.rank || b.middle - a.middle);

  return layers.flatMap((layer) =>
    layer.visible.flatMap(({ shape, depth }) => {
      if (!facesUs(place(shape.facing).map(seen), shape, layer.spec.mirrored)) return [];
      const { outline, shaded, smooth, closed = false } = shape.spec;
      const path = (smooth ? rounded(rounded(place(shape.path), closed), closed) : place(shape.path)).map(
        seen,
      );
      const width = shape.spec.width * scaleAt(depth);
      const colour = shade(paints[shape.colour] ?? "", shaded ? depth - layer.middle : 0);
      const fill = { path: shape.cover ? place(shape.cover).map(seen) : path, width, colour, closed };
      const ink = {
        path,
        width: width + 2 * design.outline_cm,
        colour: design.palettes[palette].ink,
        closed,
      };
      return outline ? [ink, fill] : [fill];
    }),
  );
}

function mixed(mix: Mix, marks: Point[]): Point {
  const point: Point = [mix.x, mix.y, 0];
  for (const [index, weight] of mix.terms) {
    const [x, y, z] = marks[index] as Point;
    point[0] += weight * x;
    point[1] += weight * y;
    point[2] += weight * z;
  }
  return point;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Corners cut once (Chaikin). */
function rounded(path: Point[], closed: boolean): Point[] {
  const cut = (closed ? path : path.slice(0, -1)).flatMap((from, index) => {
    const to = path[(index + 1) % path.length] as Point;
    return [0.25, 0.75].map(
      (share) => from.map((value, axis) => value + share * ((to[axis] ?? 0) - value)) as Point,
    );
  });
  return closed ? cut : [...path.slice(0, 1), ...cut.slice(1, -1), ...path.slice(-1)];
}

/** Whether the turn from one line to another, on the screen, shows this side of the hand. */
function facesUs([a, b, c, d]: Point[], shape: Shape, mirrored = false): boolean {
  if (!a || !b || !c || !d) return true;
  const turn = (b[1] - a[1]) * (d[0] - c[0]) - (b[0] - a[0]) * (d[1] - c[1]);
  return (mirrored ? -turn : turn) > (shape.spec.least ?? 0);
}

function shade(colour: string, behind: number): string {
  if (!behind) return colour;
  const tone = 1 - design.shade_per_cm * Math.min(Math.max(behind, -4), 8);
  const channels = [1, 3, 5].map((at) => Math.round(Number.parseInt(colour.slice(at, at + 2), 16) * tone));
  return `rgb(${channels.join(" ")})`;
}
