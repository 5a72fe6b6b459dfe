/** A small figure with no controls, which loops or stands still in the middle of its sign. */

import type { Animation } from "../lib/animation";
import { drawFrame, keepSharp } from "./draw";
import { Playhead } from "./playhead";

export class Thumbnail {
  private animation: Animation | null = null;
  private playhead = new Playhead(
    () => ({ rate: this.animation?.fps ?? 0, loop: this.canvas.isConnected }),
    () => this.draw(),
  );

  /** The page's style gives the canvas its size. */
  constructor(private canvas: HTMLCanvasElement) {
    keepSharp(canvas, () => this.draw());
  }

  show(animation: Animation, playing = true): void {
    this.animation = animation;
    this.playing = playing;
  }

  set playing(playing: boolean) {
    const last = (this.animation?.frames ?? 1) - 1;
    this.playhead.pauseAt(playing ? 0 : 0.45 * last);
    if (playing && last) this.playhead.play(0, last);
  }

  private draw(): void {
    if (this.animation) drawFrame(this.canvas, this.animation, this.playhead.frame);
  }
}
