/** The webcam, with failures put in words. */

const REASONS: Record<string, string> = {
  NotAllowedError: "The camera was refused. Allow it in the browser's address bar, or upload a video.",
  NotFoundError: "No camera was found. Connect one, or upload a video.",
  NotReadableError: "The camera cannot be started. Close other programs that use it.",
};

export async function openCamera(preview: HTMLVideoElement): Promise<MediaStream> {
  if (!window.isSecureContext) {
    throw new Error("Browsers give the camera only to HTTPS pages and to localhost. You can upload a video.");
  }
  const video = { facingMode: "user", width: { ideal: 960 }, frameRate: { ideal: 30 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video }).catch((error: Error) => {
    throw new Error(REASONS[error.name] ?? `The camera cannot be started: ${error.message}`);
  });
  preview.srcObject = stream;
  await preview.play();
  return stream;
}

export function closeCamera(preview: HTMLVideoElement): void {
  if (preview.srcObject instanceof MediaStream) {
    for (const track of preview.srcObject.getTracks()) track.stop();
  }
  preview.srcObject = null;
}

/** Record until `stop` fires, in whatever format this browser writes. */
export function record(stream: MediaStream, stop: AbortSignal): Promise<Blob> {
  const recorder = new MediaRecorder(stream);
  stop.addEventListener("abort", () => recorder.stop());
  recorder.start();
  return new Promise((resolve) => recorder.addEventListener("dataavailable", (event) => resolve(event.data)));
}
