/** Where in an animation a player is, moved along by the screen's refresh. */

const LONGEST_TICK_MS = 100; // so that playing goes on where it was after the tab was hidden

export interface Pace {
  /** Frames of the animation for each second. */
  rate: number;
  loop: boolean;
}

export class Playhead {
  /** It may lie between two frames. */
  frame = 0;
  playing = false;
  private request = 0;

  constructor(
    private pace: () => Pace,
    private moved: () => void,
  ) {}

  /** Goes on from where it is, or from `first` if it has reached `last`. */
  play(first: number, last: number): void {
    this.pauseAt(this.frame >= last ? first : this.frame);
    this.playing = true;
    let before: number | undefined;
    const tick = (now: number) => {
      const { rate, loop } = this.pace();
      this.frame += (rate * Math.min(now - (before ?? now), LONGEST_TICK_MS)) / 1000;
      before = now;
      if (this.frame >= last && !loop) return this.pauseAt(last);
      if (this.frame >= last) this.frame = first;
      this.request = requestAnimationFrame(tick);
      this.moved();
    };
    this.request = requestAnimationFrame(tick);
    this.moved();
  }

  pauseAt(frame: number): void {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.frame = frame;
    this.moved();
  }
}
