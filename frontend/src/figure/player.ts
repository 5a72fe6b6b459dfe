/** <sign-player>: plays an animation. It sends a "gloss" event, with the sign's index, when a gloss is clicked. */

import type { Animation } from "../lib/animation";
import { append } from "../lib/animation";
import { find } from "../lib/dom";
import { drawFrame, keepSharp } from "./draw";
import { GlossLine } from "./glossLine";
import { isGenerated } from "./landmarks";
import { Playhead } from "./playhead";

const RUN_UP_SECONDS = 0.1;

export class SignPlayer extends HTMLElement {
  private animation: Animation | null = null;
  /** Whether it was last told to play to the end, so that it goes on when there is more. */
  private playsOn = false;
  private canvas = find<HTMLCanvasElement>("canvas", this);
  private scrubber = this.control("position");
  private playhead = new Playhead(
    () => ({
      rate: (this.animation?.fps ?? 0) * Number(this.control("speed").value),
      loop: this.control("loop").checked && this.isConnected,
    }),
    () => this.draw(),
  );
  private glosses = new GlossLine(find(".glosses", this), (index) => {
    this.replay(index);
    this.dispatchEvent(new CustomEvent("gloss", { detail: index }));
  });

  constructor() {
    super();
    const { playhead } = this;
    this.control("play").addEventListener("click", () => (playhead.playing ? this.pause() : this.play()));
    this.control("back").addEventListener("click", () => this.seek(Math.ceil(playhead.frame) - 1));
    this.control("forward").addEventListener("click", () => this.seek(Math.floor(playhead.frame) + 1));
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    this.control("contrast").checked = matchMedia("(prefers-contrast: more)").matches;
    this.addEventListener("change", () => this.draw());
    keepSharp(this.canvas, () => this.draw());
  }

  /** `null` empties the player. */
  load(animation: Animation | null, { play = true } = {}): void {
    this.animation = animation;
    this.scrubber.max = String(this.last);
    find<HTMLFieldSetElement>(":scope > fieldset", this).disabled = !animation;
    this.control("skeleton").disabled = !animation || !isGenerated(animation);
    this.glosses.show(animation?.signs ?? []);
    this.canvas.getContext("2d")?.reset();
    this.seek(0);
    if (play && animation) this.play();
  }

  /** Add to the end of what is loaded. */
  extend(more: Animation): void {
    if (!this.animation) return;
    append(this.animation, more);
    this.scrubber.max = String(this.last);
    this.glosses.catchUp();
    if (this.playsOn) this.play();
  }

  play(): void {
    this.playsOn = true;
    this.playhead.play(0, this.last);
  }

  pause(): void {
    this.seek(this.playhead.frame);
  }

  /** Pause at a frame. */
  seek(frame: number): void {
    this.playsOn = false;
    this.playhead.pauseAt(Math.min(Math.max(frame, 0), this.last));
  }

  /** Play one sign. */
  replay(index: number): void {
    const sign = this.animation?.signs[index];
    if (!sign || !this.animation) return;
    this.seek(Math.ceil((sign.start - RUN_UP_SECONDS) * this.animation.fps));
    this.playhead.play(this.playhead.frame, Math.round(sign.end * this.animation.fps) - 1);
  }

  private get last(): number {
    return (this.animation?.frames ?? 1) - 1;
  }

  private draw(): void {
    const { frame, playing } = this.playhead;
    if (playing !== this.hasAttribute("playing")) {
      this.toggleAttribute("playing", playing);
      this.control("play").setAttribute("aria-label", playing ? "Pause" : "Play");
    }
    this.scrubber.valueAsNumber = Math.round(frame);
    if (!this.animation) return;
    drawFrame(this.canvas, this.animation, frame, {
      skeleton: this.control("skeleton").checked,
      contrast: this.control("contrast").checked,
      zoom: this.control("zoom").checked,
    });
    this.glosses.follow(frame / this.animation.fps);
  }

  private control(name: string): HTMLInputElement {
    return find<HTMLInputElement>(`:scope > fieldset [name="${name}"]`, this);
  }
}

customElements.define("sign-player", SignPlayer);
