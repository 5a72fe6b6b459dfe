/** Runs <Camera>: its states, the live stream to the server, and the framing advice that comes back. */

import { DeviceError, NOT_HTTPS } from "../lib/devices";
import { find } from "../lib/dom";
import { onFile } from "../lib/input";
import { newestOnly } from "../lib/timing";
import { type Advice, type LiveFrame, type LiveReading, streamCamera } from "./live";
import { closeCamera, openCamera } from "./webcam";

const ADVICE: Record<Advice, string> = {
  too_dark: "Too dark. Add light in front of you.",
  nobody: "Nobody is in view.",
  too_close: "Too close. Move back until your chest shows.",
  too_far: "Too far. Come closer.",
  hands_out_of_view: "Your hands are out of view.",
};
const ADVICE_AFTER_FRAMES = 4; // so that it does not flicker

export interface Watcher {
  reading?(reading: LiveReading): void;
  /** The camera went on or off. */
  changed?(on: boolean): void;
}

export class Viewfinder {
  private box = find(".camera");
  private preview = find<HTMLVideoElement>("#preview");
  private overlay = find<HTMLCanvasElement>("#overlay");
  private notice = find("#notice");
  private title = find("#camera-title");
  private help = find("#camera-help");
  private switch = find("#switch");
  private whenOff = [this.title.textContent ?? "", this.help.textContent ?? ""] as const;
  private endStream: (() => void) | null = null;
  private nextStart = newestOnly();
  private awake: WakeLockSentinel | undefined;
  private advice = { last: null as Advice | null, frames: 0 };

  constructor(private watcher: Watcher = {}) {
    if (!isSecureContext) this.fail(new DeviceError("The camera needs HTTPS", NOT_HTTPS));
    this.switch.hidden = !isSecureContext;
    this.switch.addEventListener("click", () => (this.on ? this.stop() : this.start()));
    // The size comes late in some browsers, and changes when a phone is turned.
    this.preview.addEventListener("resize", () => {
      if (this.on) this.box.style.aspectRatio = `${this.preview.videoWidth} / ${this.preview.videoHeight}`;
    });
    document.addEventListener("visibilitychange", () => this.keepAwake());
  }

  get on(): boolean {
    return this.preview.srcObject !== null;
  }

  /** Resolves to whether it came on. If it failed, the picture says why. */
  async start(): Promise<boolean> {
    const signal = this.nextStart();
    this.show("starting", "Starting the camera", "Allow it if the browser asks.");
    try {
      const stream = await openCamera(this.preview, signal);
      const unplugged = new DeviceError("The camera stopped", "Check that it is connected and try again.");
      stream.getVideoTracks()[0]?.addEventListener("ended", () => this.fail(unplugged));
      this.show("on", "", "");
      this.keepAwake();
      this.resume();
      this.watcher.changed?.(true);
      return true;
    } catch (error) {
      if (!signal.aborted) this.fail(error as Error);
      return false;
    }
  }

  /** A camera that is still starting does not come on. A sentence that was being signed still arrives. */
  stop(): void {
    if (!this.on && this.box.dataset.state !== "starting") return;
    this.nextStart();
    this.pause();
    closeCamera(this.preview);
    this.awake?.release();
    this.box.style.aspectRatio = "";
    this.show("off", ...this.whenOff);
    this.watcher.changed?.(false);
  }

  /** Keep the picture, but send nothing. */
  pause(): void {
    this.endStream?.();
    this.endStream = null;
    this.overlay.width = 0;
    this.advice.frames = 0;
    this.notice.textContent = "";
  }

  resume(): void {
    if (!this.on || this.endStream) return;
    const end = streamCamera(this.preview, {
      frame: (frame) => this.endStream === end && this.showFrame(frame),
      reading: (reading) => this.watcher.reading?.(reading),
      closed: (error) => this.endStream === end && (error ? this.fail(error) : this.stop()),
    });
    this.endStream = end;
  }

  /** Call `use` with each video that is uploaded, or made with the phone's own recorder. */
  onVideo(use: (file: File) => void): void {
    for (const input of ["#upload", "#capture"]) onFile(find<HTMLInputElement>(input), use);
  }

  private fail(error: Error): void {
    this.stop();
    if (error instanceof DeviceError) this.show("failed", error.title, error.help);
    else this.show("failed", "Live reading stopped", error.message);
    find("#own-recorder").hidden = isSecureContext && !matchMedia("(pointer: coarse)").matches;
  }

  private show(state: string, title: string, help: string): void {
    this.box.dataset.state = state;
    this.title.textContent = title;
    this.help.textContent = help;
    find("span", this.switch).textContent = this.on ? "Stop camera" : "Start camera";
    this.switch.classList.toggle("primary", !this.on);
  }

  /** A signer touches nothing for minutes, and the screen would lock. A hidden page loses its hold. */
  private async keepAwake(): Promise<void> {
    if (!this.on || document.hidden) return;
    const held = await navigator.wakeLock?.request().catch(() => undefined); // refused on a low battery
    this.awake?.release();
    this.awake = held;
    if (!this.on) held?.release();
  }

  private showFrame({ advice, hands }: LiveFrame): void {
    this.advice = { last: advice, frames: advice === this.advice.last ? this.advice.frames + 1 : 0 };
    if (this.advice.frames === ADVICE_AFTER_FRAMES) this.notice.textContent = advice && ADVICE[advice];
    const { overlay } = this;
    overlay.width = this.preview.videoWidth;
    overlay.height = this.preview.videoHeight;
    const pen = overlay.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#5fd3c5";
    for (const [x, y] of hands.flat()) {
      pen.beginPath();
      pen.arc(x * overlay.width, y * overlay.height, overlay.height / 160, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}
