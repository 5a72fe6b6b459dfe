/** The lanes of the timeline. In each, the clip runs from the left edge to the right. */

import { HEIGHT_CM, landmark } from "../figure/landmarks";
import type { Animation } from "../lib/animation";
import { make } from "../lib/dom";
import type { Reading } from "../lib/reading";
import type { Trace } from "./explanation";

/** Shares of the lane's width and height, from its top left. A line breaks where y is NaN. */
type Spot = [x: number, y: number];

const COLOURS = 4;
const FEATURES = 40;
const HEAT_WIDTH = 1200;
const HEAT = ["#14a394", "#e08a2e"] as const; // above and below the average; both show on light and dark
const KNUCKLE = 9;
const NAMED_FROM = 0.3; // a gloss's highest chance
const LABEL_WIDTH = 0.16;

function shape(tag: string, attributes: Record<string, string | number>, ...children: Node[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function chart(lines: Spot[][], ...behind: SVGElement[]): SVGElement {
  const paths = lines.map((spots, series) => {
    const moves = spots.map(([x, y], index) =>
      Number.isNaN(y) ? "" : `${Number.isNaN(spots[index - 1]?.[1] ?? NaN) ? "M" : "L"}${x} ${y}`,
    );
    return shape("path", { d: moves.join(""), class: `series-${series % COLOURS}` });
  });
  return shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...behind, ...paths);
}

/** A label at the left edge starts there, and one at the right edge ends there. */
function label(text: string, series: number, [x, y]: Spot): HTMLElement {
  const made = make("span", `series-${series % COLOURS}`, text);
  Object.assign(made.style, { left: `${100 * x}%`, top: `${100 * y}%`, translate: `${-100 * x}%` });
  return made;
}

export function stepSeconds({ times }: Trace): number {
  return Math.min(...times.slice(1).map((time, before) => time - (times[before] ?? 0)), 1);
}

export function movement(animation: Animation): Element[] {
  const lines = (["right_hand", "left_hand"] as const).map((hand) =>
    Array.from({ length: animation.frames }, (_, frame): Spot => {
      const down = landmark(animation, hand, KNUCKLE, frame)[1] / HEIGHT_CM;
      return [frame / animation.frames, Math.min(down, 0.96)];
    }),
  );
  return [chart(lines), label("Right", 0, [0.015, 0.03]), label("Left", 1, [0.015, 0.25])];
}

/** The features that vary most, in the order of their peaks. */
export function features(trace: Trace, seconds: number): Element[] {
  const rows = (trace.embeddings[0] ?? []).map((_, feature) => {
    const values = trace.embeddings.map((step) => step[feature] ?? 0);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    const centred = values.map((value) => value - mean);
    return { centred, spread: Math.hypot(...centred), peak: values.indexOf(Math.max(...values)) };
  });
  const shown = rows.sort((a, b) => b.spread - a.spread).slice(0, FEATURES);
  const canvas = Object.assign(document.createElement("canvas"), { width: HEAT_WIDTH, height: 4 * FEATURES });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const half = stepSeconds(trace) / 2;
  const column = (time: number) => Math.round((time / seconds) * HEAT_WIDTH);
  for (const [row, { centred }] of shown.sort((a, b) => a.peak - b.peak).entries()) {
    const largest = Math.max(...centred.map(Math.abs)) || 1;
    for (const [step, time] of trace.times.entries()) {
      const value = (centred[step] ?? 0) / largest;
      Object.assign(pen, { fillStyle: HEAT[value > 0 ? 0 : 1], globalAlpha: Math.abs(value) });
      pen.fillRect(column(time - half), 4 * row, column(time + half) - column(time - half), 4);
    }
  }
  return [canvas];
}

export function chances(trace: Trace, seconds: number): Element[] {
  const step = stepSeconds(trace);
  const down = (chance: number) => 0.98 - 0.76 * chance;
  const bars = trace.times.map((time, index) => {
    const y = down(trace.emits[index] ?? 0);
    return shape("rect", { x: (time - step / 2) / seconds, y, width: step / seconds, height: 0.98 - y });
  });
  const lines = trace.glosses.map((_, gloss) =>
    trace.times.flatMap((time, index): Spot[] => {
      const spot: Spot = [time / seconds, down(trace.chances[index]?.[gloss] ?? 0)];
      return time - (trace.times[index - 1] ?? time) > 2 * step ? [[0, NaN], spot] : [spot];
    }),
  );
  const peaks = lines.map((spots, gloss) => ({
    gloss,
    spot: spots.reduce((best, spot) => (spot[1] < best[1] ? spot : best), [0, 1]),
  }));
  const named: typeof peaks = [];
  for (const peak of peaks.sort((a, b) => a.spot[1] - b.spot[1])) {
    const crowded = named.some(({ spot }) => Math.abs(spot[0] - peak.spot[0]) < LABEL_WIDTH);
    if (!crowded && peak.spot[1] < down(NAMED_FROM)) named.push(peak);
  }
  const labels = named.map(({ gloss, spot: [x, y] }) =>
    label(trace.glosses[gloss] ?? "", gloss, [x, y - 0.19]),
  );
  return [chart(lines, ...bars), ...labels];
}

export function signs(sentences: Reading[], seconds: number): Element[] {
  return sentences.flatMap((sentence) =>
    sentence.signs.map(({ gloss, sure, start, end }) => {
      const span = make("span", sure ? "" : "gap", sure ? gloss : `${gloss}?`);
      Object.assign(span.style, {
        left: `${(100 * start) / seconds}%`,
        width: `${(100 * (end - start)) / seconds}%`,
      });
      return span;
    }),
  );
}
