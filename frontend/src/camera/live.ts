/** Streaming a camera to /api/live. */

import { request } from "../lib/api";
import { keyProtocols } from "../lib/key";
import type { Reading } from "../lib/reading";

export type Advice = "too_dark" | "nobody" | "too_close" | "too_far" | "hands_out_of_view";

export interface LiveReading extends Reading {
  phase: "signing" | "paused" | "done";
  /** Of a sentence that is done: a packed animation in base64, and the time of its first frame. */
  landmarks?: { animation: string; start: number };
}

export interface LiveFrame {
  advice: Advice | null;
  hands: [number, number][][];
}

export interface Listener {
  frame(frame: LiveFrame): void;
  reading(reading: LiveReading): void;
  closed(error: Error | null): void;
}

const FRAME_RATE = 15;
const LONGEST_SIDE = 640;
const JPEG_QUALITY = 0.8;

/** The seconds that pictures are stamped with, and so that readings are timed by. */
export function liveClock(): number {
  return performance.now() / 1000;
}

/** A WebSocket does not say why it failed, but a plain call to the same server does. */
function diagnose(): Promise<Error> {
  return request("/api/words?limit=0", {}, false).then(
    () => new Error("The live connection was cut or blocked. Try again, or upload a video."),
    (error) => error,
  );
}

/** Returns a function that ends the stream; the last sentence still arrives after it. */
export function streamCamera(video: HTMLVideoElement, listener: Listener): () => void {
  const socket = new WebSocket(
    new URL("/api/live?landmarks=1", location.href).href.replace(/^http/, "ws"),
    keyProtocols(),
  );
  const canvas = document.createElement("canvas");
  let failure: Error | null = null;
  let ending = false;
  let encoding = false;
  let lastTime = 0;

  // A picture is skipped while the last is still being encoded or sent, so nothing queues up.
  async function sendPicture(): Promise<void> {
    if (encoding || socket.readyState !== WebSocket.OPEN || socket.bufferedAmount > 0 || !video.videoWidth)
      return;
    const time = liveClock();
    if (time === lastTime) return; // privacy settings coarsen the clock, and the server wants rising times
    [encoding, lastTime] = [true, time];
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    canvas.width = Math.round(video.videoWidth * scale);
    canvas.height = Math.round(video.videoHeight * scale);
    canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
    const stamp = new DataView(new ArrayBuffer(8));
    stamp.setFloat64(0, time, true);
    const jpeg = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY),
    );
    const message = jpeg && (await new Blob([stamp, jpeg]).arrayBuffer());
    if (message && !ending && socket.readyState === WebSocket.OPEN) socket.send(message);
    encoding = false;
  }

  const timer = setInterval(sendPicture, 1000 / FRAME_RATE);
  socket.addEventListener("message", (event) => {
    const message = JSON.parse(event.data);
    if (message.type === "error") failure = new Error(message.message);
    else if (message.type === "frame") listener.frame(message);
    else listener.reading(message);
  });
  socket.addEventListener("close", async ({ wasClean }) => {
    clearInterval(timer);
    listener.closed(ending ? null : (failure ?? (wasClean ? null : await diagnose())));
  });
  return () => {
    ending = true;
    clearInterval(timer);
    if (socket.readyState === WebSocket.OPEN) socket.send("end");
    else socket.close();
  };
}
