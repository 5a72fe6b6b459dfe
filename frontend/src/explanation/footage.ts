/** The pictures of a clip: a video's own, or the figure's for a generated one. */

import { drawFrame } from "../figure/draw";
import type { Animation } from "../lib/animation";
import { keepInStep } from "../lib/video";

const STILL_PIXELS = 144;

export interface Footage {
  /** Draw a moment. A video draws what it has, and calls back when it has reached the moment. */
  draw(canvas: HTMLCanvasElement, seconds: number, playing: boolean): void;
  still(seconds: number): Promise<HTMLCanvasElement>;
  close(): void;
}

function blank(): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: STILL_PIXELS, height: STILL_PIXELS });
}

export function drawn(animation: Animation): Footage {
  const draw = (canvas: HTMLCanvasElement, seconds: number) => {
    drawFrame(canvas, animation, Math.min(seconds * animation.fps, animation.frames - 1));
    return canvas;
  };
  return { draw, still: async (seconds) => draw(blank(), seconds), close() {} };
}

/** Null if this browser cannot play the file. */
export async function filmed(file: Blob, reached: () => void): Promise<Footage | null> {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    preload: "auto",
  });
  const after = (event: string) =>
    new Promise<boolean>((resolve) => {
      video.addEventListener(event, () => resolve(true), { once: true });
      video.addEventListener("error", () => resolve(false), { once: true });
    });
  const copy = (canvas: HTMLCanvasElement, fit: typeof Math.min) => {
    const scale = fit(canvas.width / video.videoWidth, canvas.height / video.videoHeight);
    const [width, height] = [video.videoWidth * scale, video.videoHeight * scale];
    const pen = canvas.getContext("2d");
    pen?.reset();
    pen?.drawImage(video, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
    return canvas;
  };
  const close = () => {
    video.pause();
    URL.revokeObjectURL(video.src);
  };
  video.src = URL.createObjectURL(file);
  if (!(await after("loadedmetadata")) || !video.videoWidth) {
    close();
    return null;
  }
  video.addEventListener("seeked", reached);
  return {
    close,
    draw(canvas, seconds, playing) {
      if (video.seeking) return;
      copy(canvas, Math.min);
      keepInStep(video, seconds, playing);
    },
    async still(seconds) {
      video.currentTime = seconds;
      if (!video.error) await after("seeked");
      return copy(blank(), Math.max);
    },
  };
}
