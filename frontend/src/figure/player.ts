/** <sign-player>: plays an animation. It sends a "gloss" event, with the sign's index, when a gloss is clicked. */

import type { Animation } from "../lib/animation";
import { find } from "../lib/dom";
import { design } from "./design";
import { strokes } from "./figure";
import { onHands, whole } from "./framing";
import { GlossLine } from "./glossLine";
import { isGenerated } from "./landmarks";
import { paint } from "./painter";

const RUN_UP_SECONDS = 0.15;
const LONGEST_TICK_MS = 100; // so that playing goes on where it was after the tab was hidden

export class SignPlayer extends HTMLElement {
  private animation: Animation | null = null;
  private frame = 0;
  /** The frames being played, or null when paused. */
  private range: [first: number, last: number] | null = null;
  private request = 0;
  private canvas = find<HTMLCanvasElement>("canvas", this);
  private scrubber = this.control("position");
  private glosses = new GlossLine(find(".glosses", this), (index) => {
    this.replay(index);
    this.dispatchEvent(new CustomEvent("gloss", { detail: index }));
  });

  connectedCallback(): void {
    this.control("play").addEventListener("click", () => (this.range ? this.pause() : this.play()));
    this.control("back").addEventListener("click", () => this.seek(Math.ceil(this.frame) - 1));
    this.control("forward").addEventListener("click", () => this.seek(Math.floor(this.frame) + 1));
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    this.control("contrast").checked = matchMedia("(prefers-contrast: more)").matches;
    this.addEventListener("change", () => this.draw());
    new ResizeObserver(() => {
      this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
      this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
      this.draw();
    }).observe(this.canvas);
  }

  load(animation: Animation, { play = true } = {}): void {
    this.animation = animation;
    this.scrubber.max = String(animation.frames - 1);
    find<HTMLFieldSetElement>("fieldset", this).disabled = false;
    this.control("skeleton").disabled = !isGenerated(animation);
    this.glosses.show(animation.signs);
    this.seek(0);
    if (play) this.play();
  }

  /** Pause at a frame. */
  seek(frame: number): void {
    this.pause();
    this.frame = Math.min(Math.max(frame, 0), (this.animation?.frames ?? 1) - 1);
    this.draw();
  }

  /** Play one sign. */
  replay(index: number): void {
    const sign = this.animation?.signs[index];
    if (!sign || !this.animation) return;
    this.seek((sign.start - RUN_UP_SECONDS) * this.animation.fps);
    this.play(this.frame, sign.end * this.animation.fps - 1);
  }

  private play(first = 0, last = (this.animation?.frames ?? 1) - 1): void {
    this.pause();
    if (this.frame >= last) this.frame = first;
    this.range = [first, last];
    this.showState();
    let before: number | undefined;
    const tick = (now: number) => {
      const elapsed = Math.min(now - (before ?? now), LONGEST_TICK_MS) / 1000;
      before = now;
      this.frame += elapsed * (this.animation?.fps ?? 0) * Number(this.control("speed").value);
      if (this.frame >= last && !this.control("loop").checked) return this.seek(last);
      if (this.frame >= last) this.frame = first;
      this.draw();
      this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }

  private pause(): void {
    cancelAnimationFrame(this.request);
    this.range = null;
    this.showState();
  }

  private showState(): void {
    this.toggleAttribute("playing", this.range !== null);
    this.control("play").setAttribute("aria-label", this.range ? "Pause" : "Play");
  }

  private draw(): void {
    const { animation, frame } = this;
    const context = this.canvas.getContext("2d");
    if (!animation || !context) return;
    const { checked, disabled } = this.control("skeleton");
    const palette = this.control("contrast").checked ? "contrast" : "normal";
    const box = this.control("zoom").checked ? onHands(animation, frame) : whole(animation);
    const frameStrokes = strokes(animation, frame, checked || disabled ? "skeleton" : "figure", palette);
    paint(context, frameStrokes, box, design.palettes[palette].background);
    this.scrubber.valueAsNumber = Math.round(frame);
    this.glosses.follow(frame / animation.fps);
  }

  private control(name: string): HTMLInputElement {
    return find<HTMLInputElement>(`[name="${name}"]`, this);
  }
}

customElements.define("sign-player", SignPlayer);
