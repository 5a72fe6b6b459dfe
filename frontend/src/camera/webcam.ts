/** The webcam. */

import { closeDevice, openDevice } from "../lib/devices";

export async function openCamera(preview: HTMLVideoElement, signal: AbortSignal): Promise<MediaStream> {
  const video = { facingMode: "user", width: { ideal: 960 }, frameRate: { ideal: 30 } };
  const stream = await openDevice("camera", { video });
  if (signal.aborted) closeDevice(stream);
  signal.throwIfAborted();
  preview.srcObject = stream;
  await preview.play();
  signal.throwIfAborted();
  return stream;
}

export function closeCamera(preview: HTMLVideoElement): void {
  if (preview.srcObject instanceof MediaStream) closeDevice(preview.srcObject);
  preview.srcObject = null;
}

/** Record until `stop` fires, in whatever format this browser writes. */
export function record(stream: MediaStream, stop: AbortSignal): Promise<Blob> {
  const recorder = new MediaRecorder(stream);
  stop.addEventListener("abort", () => recorder.stop());
  recorder.start();
  return new Promise((resolve) => recorder.addEventListener("dataavailable", (event) => resolve(event.data)));
}
