/** glossary/figure.json, with each point of each shape resolved to a mix of landmarks. */

import data from "../../../glossary/figure.json";
import type { PartName } from "../lib/animation";

export type ViewName = keyof typeof data.views;
export type PaletteName = keyof typeof data.palettes;

interface ShapeSpec {
  path: string[];
  width: number;
  colour: string;
  cover?: string[];
  depth?: string[];
  facing?: string[];
  least?: number;
  behind?: number;
  outline?: boolean;
  closed?: boolean;
  smooth?: boolean;
  shaded?: boolean;
}

interface LayerSpec {
  shapes: string;
  part: string;
  rank: number;
  names?: Record<string, string | undefined>;
  sorted?: boolean;
  mirrored?: boolean;
}

/** A point is an offset in centimetres, plus a weighted sum of a view's landmarks. */
export interface Mix {
  x: number;
  y: number;
  terms: [landmark: number, weight: number][];
}

export interface Shape {
  spec: ShapeSpec;
  colour: string;
  path: Mix[];
  cover: Mix[] | null;
  depth: Mix[];
  facing: Mix[];
}

export interface View {
  landmarks: [PartName, number][];
  layers: { spec: LayerSpec; shapes: Shape[] }[];
}

export const design = data;

function compile(name: ViewName): View {
  const landmarks: string[] = [];

  function mix(text: string, layer: LayerSpec): Mix {
    const point: Mix = { x: 0, y: 0, terms: [] };
    for (const word of text.split(" ")) {
      const offset = word.match(/^([xy])(-?[\d.]+)$/);
      if (offset) {
        point[offset[1] as "x" | "y"] = Number(offset[2]);
        continue;
      }
      const [key = "", weight = "1"] = word.split("*").reverse();
      const landmark = layer.names?.[key] ?? `${layer.part}.${key}`;
      if (!landmarks.includes(landmark)) landmarks.push(landmark);
      point.terms.push([landmarks.indexOf(landmark), Number(weight)]);
    }
    const total = point.terms.reduce((sum, [, weight]) => sum + weight, 0);
    return { ...point, terms: point.terms.map(([landmark, weight]) => [landmark, weight / total]) };
  }

  function shape(spec: ShapeSpec, layer: LayerSpec): Shape {
    const mixes = (texts: string[]) => texts.map((text) => mix(text, layer));
    return {
      spec,
      colour: spec.colour === "side" ? layer.part : spec.colour,
      path: mixes(spec.path),
      cover: spec.cover ? mixes(spec.cover) : null,
      depth: mixes(spec.depth ?? spec.path),
      facing: mixes(spec.facing ?? []),
    };
  }

  const shapes: Record<string, ShapeSpec[]> = data.shapes;
  const layers = (data.views[name] as LayerSpec[]).map((spec) => ({
    spec,
    shapes: (shapes[spec.shapes] ?? []).map((each) => shape(each, spec)),
  }));
  const split = landmarks.map((landmark) => landmark.split("."));
  return { layers, landmarks: split.map(([part, point]) => [part as PartName, Number(point)]) };
}

export const views: Record<ViewName, View> = { figure: compile("figure"), skeleton: compile("skeleton") };
