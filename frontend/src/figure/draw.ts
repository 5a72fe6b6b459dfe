/** One moment of an animation on a canvas. */

import type { Animation } from "../lib/animation";
import { design } from "./design";
import { strokes } from "./figure";
import { onHands, whole } from "./framing";
import { isGenerated } from "./landmarks";
import { paint } from "./painter";

export interface Look {
  /** A tracked animation is always drawn as a skeleton. */
  skeleton?: boolean;
  contrast?: boolean;
  zoom?: boolean;
}

/** `frame` may lie between two frames. */
export function drawFrame(canvas: HTMLCanvasElement, animation: Animation, frame: number, look: Look = {}) {
  const context = canvas.getContext("2d");
  if (!context) return;
  const view = look.skeleton || !isGenerated(animation) ? "skeleton" : "figure";
  const palette = look.contrast ? "contrast" : "normal";
  const box = look.zoom ? onHands(animation, frame) : whole(animation);
  paint(context, strokes(animation, frame, view, palette), box, design.palettes[palette].background);
}

/** Gives the canvas a pixel for each of the screen's, and calls `redraw` whenever that wipes it. */
export function keepSharp(canvas: HTMLCanvasElement, redraw: () => void): void {
  new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    redraw();
  }).observe(canvas);
}
