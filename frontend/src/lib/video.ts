/** A video that is shown beside an animation. */

const DRIFT_S = { playing: 0.25, paused: 0.01 };

/** Call it for each frame that is drawn. The video seeks only when it has drifted. */
export function keepInStep(video: HTMLVideoElement, seconds: number, playing: boolean): void {
  if (!video.readyState || video.seeking) return;
  const wanted = Math.min(seconds, video.duration);
  if (Math.abs(video.currentTime - wanted) > DRIFT_S[playing ? "playing" : "paused"])
    video.currentTime = wanted;
  if (!playing) video.pause();
  else if (video.paused && !video.ended) video.play().catch(() => {}); // a pause or a seek may cut it short
}
