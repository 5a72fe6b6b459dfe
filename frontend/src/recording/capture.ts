/** Filming one take, hands-free: a countdown, then a recording that ends when the hands drop. */

import { liveClock } from "../camera/live";
import { Viewfinder } from "../camera/viewfinder";
import { record } from "../camera/webcam";
import { find } from "../lib/dom";
import { pause } from "../lib/timing";

const COUNTDOWN_S = 3;
const LONGEST_TAKE_MS = 15_000;

export interface Filmed {
  video: Blob;
  /** Time ran out, and no hand was ever raised. */
  idle: boolean;
}

export class Capture {
  readonly viewfinder: Viewfinder;
  private take: { stop: AbortController; rollingSince: number; signed: boolean; kept: boolean } | null = null;

  /** `changed` is called when the camera or the filming starts or stops. */
  constructor(private changed: () => void) {
    this.viewfinder = new Viewfinder({
      reading: ({ phase, status, start }) => {
        if (!this.take?.rollingSince) return;
        // Some recognisers say nothing until a sentence is done.
        this.take.signed ||= phase !== "done" || (status !== "no_signing" && start >= this.take.rollingSince);
        if (phase === "done" && this.take.signed) this.stop();
      },
      // A sign that was made is kept, even if the live reading breaks off.
      changed: (on) => (on ? changed() : this.take?.signed ? this.stop() : this.cancel()),
    });
  }

  get filming(): boolean {
    return this.take !== null;
  }

  /** Null if it is cancelled, or the camera does not start. */
  async film(word: string): Promise<Filmed | null> {
    if (!this.viewfinder.on && !(await this.viewfinder.start())) return null;
    const take = { stop: new AbortController(), rollingSince: 0, signed: false, kept: true };
    this.take = take;
    this.changed();
    for (let left = COUNTDOWN_S; left > 0 && !take.stop.signal.aborted; left--) {
      cue(word, `Recording in ${left}`);
      await pause(1000, take.stop.signal);
    }
    let filmed: Filmed | null = null;
    if (!take.stop.signal.aborted) {
      take.rollingSince = liveClock();
      cue(word, "Recording", true);
      const video = record(find<HTMLVideoElement>("#preview").srcObject as MediaStream, take.stop.signal);
      await pause(LONGEST_TAKE_MS, take.stop.signal);
      const idle = !take.stop.signal.aborted && !take.signed;
      take.stop.abort();
      filmed = { video: await video, idle };
    }
    cue("", "");
    this.take = null;
    this.changed();
    return take.kept ? filmed : null;
  }

  /** End the take, and keep it. */
  stop(): void {
    this.take?.stop.abort();
  }

  cancel(): void {
    if (this.take) this.take.kept = false;
    this.stop();
    this.changed();
  }
}

function cue(word: string, state: string, rolling = false): void {
  const shown = find("#cue-word");
  if (shown.textContent !== word) shown.textContent = word;
  find("#cue-state").textContent = state;
  find("#cue").dataset.state = rolling ? "rolling" : state && "waiting";
}
