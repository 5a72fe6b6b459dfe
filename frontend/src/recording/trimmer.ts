/** Runs <Trimmer>: a take's video, landmarks and figure side by side, and the handles that cut it. */

import { drawFrame, keepSharp } from "../figure/draw";
import { landmark } from "../figure/landmarks";
import { Playhead } from "../figure/playhead";
import { Thumbnail } from "../figure/thumbnail";
import { type Animation, decode } from "../lib/animation";
import { field, find, prefersStillness } from "../lib/dom";
import { attempt } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { keepInStep } from "../lib/video";
import { onFigure, type Trimmed } from "./drafts";

const FEWEST_FRAMES = 3;

export class Trimmer {
  private take: Trimmed | null = null;
  private animation: Animation | null = null;
  private playing = !prefersStillness();
  private video: HTMLVideoElement;
  private points: HTMLCanvasElement;
  private figure: Thumbnail;
  private nextPreview = newestOnly();
  private playhead = new Playhead(
    () => ({ rate: this.animation?.fps ?? 0, loop: true }),
    () => this.draw(),
  );

  /** The handles change the take that is shown, and the root then sends a "change" event. */
  constructor(
    private root: HTMLElement,
    private line: HTMLElement,
  ) {
    this.video = find("video", root);
    this.points = find(".points", root);
    this.figure = new Thumbnail(find(".figure", root));
    keepSharp(this.points, () => this.draw());
    this.video.addEventListener("error", () => this.showVideo(null));
    for (const handle of ["start", "stop"] as const) {
      field(root, handle).addEventListener("input", () => this.drag(handle));
    }
    root.addEventListener("change", () => {
      if (this.take) this.take.hand = field(root, "hand").value as Trimmed["hand"];
      this.refresh();
    });
    field(root, "play").addEventListener("click", () => {
      this.playing = !this.playing;
      this.play();
    });
  }

  /** `null` stops and empties it. */
  show(take: Trimmed | null, video: Blob | null = null): void {
    this.take = take;
    this.animation = take && decode(take.landmarks);
    this.showVideo(video);
    if (take && this.animation) {
      field(this.root, "start").max = field(this.root, "stop").max = String(this.animation.frames);
      field(this.root, "hand").value = take.hand;
      this.root.style.setProperty("--aspect", `${this.animation.width / this.animation.height}`);
      this.drawHands(this.animation);
    }
    this.refresh();
  }

  private showVideo(video: Blob | null): void {
    URL.revokeObjectURL(this.video.src);
    if (video) this.video.src = URL.createObjectURL(video);
    else this.video.removeAttribute("src");
    this.video.load();
    find(".pane:has(video)", this.root).hidden = !video;
  }

  private drag(handle: "start" | "stop"): void {
    const { take } = this;
    if (!take || !this.animation) return;
    const frame = field(this.root, handle).valueAsNumber;
    if (handle === "start") take.start = Math.max(Math.min(frame, take.stop - FEWEST_FRAMES), 0);
    else take.stop = Math.min(Math.max(frame, take.start + FEWEST_FRAMES), this.animation.frames);
    this.placeHandles();
    this.playhead.pauseAt(handle === "start" ? take.start : take.stop - 1);
  }

  private placeHandles(): void {
    if (!this.take || !this.animation) return;
    for (const handle of ["start", "stop"] as const) {
      const frame = this.take[handle];
      field(this.root, handle).valueAsNumber = frame;
      field(this.root, handle).ariaValueText = `${(frame / this.animation.fps).toFixed(2)} seconds`;
      this.root.style.setProperty(`--${handle}`, `${(100 * frame) / this.animation.frames}%`);
    }
  }

  private refresh(): void {
    const { take } = this;
    const signal = this.nextPreview();
    this.placeHandles();
    this.play();
    find(".figure", this.root).hidden = true;
    if (!take) return;
    attempt(this.line, async () => {
      const animation = await onFigure(take, signal);
      find(".figure", this.root).hidden = false;
      this.figure.show(animation, this.playing);
    });
  }

  private play(): void {
    const { take, playing } = this;
    field(this.root, "play").textContent = playing ? "Pause" : "Play";
    this.figure.playing = playing && take !== null;
    this.playhead.pauseAt(take ? (playing ? take.start : (take.start + take.stop) / 2) : 0);
    if (take && playing) this.playhead.play(take.start, take.stop - 1);
  }

  private draw(): void {
    const { animation, video } = this;
    const { frame, playing } = this.playhead;
    if (!animation) return;
    drawFrame(this.points, animation, frame);
    keepInStep(video, frame / animation.fps, playing);
  }

  /** A band for each hand, filled where it is seen. */
  private drawHands(animation: Animation): void {
    const canvas = find<HTMLCanvasElement>(".hands canvas", this.root);
    canvas.width = animation.frames;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#2a9d8f";
    (["right_hand", "left_hand"] as const).forEach((hand, band) => {
      for (let frame = 0; frame < animation.frames; frame++) {
        if (!Number.isNaN(landmark(animation, hand, 0, frame)[0])) pen.fillRect(frame, 1 + 4 * band, 1, 3);
      }
    });
  }
}
