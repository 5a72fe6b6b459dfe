/** Strokes, painted on a canvas. */

import type { Stroke } from "./figure";
import type { Box } from "./framing";

export function paint(
  context: CanvasRenderingContext2D,
  strokes: Stroke[],
  box: Box,
  background: string,
): void {
  const { width, height } = context.canvas;
  context.resetTransform();
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  const scale = Math.min(width / box.width, height / box.height);
  context.setTransform(scale, 0, 0, scale, width / 2 - box.x * scale, height / 2 - box.y * scale);
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const stroke of strokes) {
    context.beginPath();
    for (const [x, y] of stroke.path) context.lineTo(x, y);
    // A path of no length is not drawn, so a dot is a very short line.
    const [first] = stroke.path;
    if (first && stroke.path.length === 1) context.lineTo(first[0] + 0.01, first[1]);
    context.fillStyle = context.strokeStyle = stroke.colour;
    context.lineWidth = stroke.width;
    if (stroke.closed) {
      context.closePath();
      context.fill();
    }
    context.stroke();
  }
}
