/** An uploaded video, played with its sentences as captions. */

import type { Reading } from "../lib/reading";
import type { Sentence } from "./sentence";

const UNSURE = "[unclear signing]";
const LINGER_S = 1;

export class Playback {
  private track: TextTrack;

  constructor(private video: HTMLVideoElement) {
    this.track = video.addTextTrack("captions", "English", "en");
    this.track.mode = "showing";
  }

  /** Resolves to whether this browser can play it. */
  show(file: Blob): Promise<boolean> {
    this.hide();
    this.video.src = URL.createObjectURL(file);
    return new Promise((resolve) => {
      this.video.onloadedmetadata = () => {
        this.video.hidden = false;
        resolve(true);
      };
      this.video.onerror = () => resolve(false);
    });
  }

  hide(): void {
    this.video.pause();
    this.video.hidden = true;
    URL.revokeObjectURL(this.video.src);
    for (const cue of Array.from(this.track.cues ?? [])) this.track.removeCue(cue);
  }

  /** The caption follows the sentence as it is corrected. It stays up a little, unless `next` starts. */
  caption(sentence: Sentence, { start, end }: Reading, next: Reading | undefined): void {
    const cue = new VTTCue(start, Math.min(end + LINGER_S, next?.start ?? Infinity), "");
    const write = () => {
      cue.text = (sentence.text || UNSURE).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    };
    sentence.addEventListener("change", write);
    write();
    this.track.addCue(cue);
  }

  /** A browser may refuse to play unasked, and the video's own controls remain. */
  play(): void {
    this.video.play().catch(() => {});
  }
}
