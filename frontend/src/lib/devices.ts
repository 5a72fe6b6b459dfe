/** Asking for the camera or the microphone, with each failure put in words. */

type Reason = [title: string, help: string];

export class DeviceError extends Error {
  constructor(
    readonly title: string,
    readonly help: string,
  ) {
    super(`${title}. ${help}`);
  }
}

export const NOT_HTTPS =
  "Browsers give it only to HTTPS pages and to localhost. Use this device's own recorder, " +
  "or ask the admin to start Signloom with --lan.";

export async function openDevice(
  device: "camera" | "microphone",
  wanted: MediaStreamConstraints,
): Promise<MediaStream> {
  if (!isSecureContext) throw new DeviceError(`The ${device} needs HTTPS`, NOT_HTTPS);
  const inUse: Reason = [`The ${device} is in use`, "Close other programs that use it and try again."];
  const reasons: Record<string, Reason> = {
    NotAllowedError: [`The ${device} was refused`, "Allow it in the browser's address bar and try again."],
    NotFoundError: [`No ${device} was found`, "Connect one and try again, or upload a recording."],
    NotReadableError: inUse,
    AbortError: inUse, // as Firefox names it
  };
  return navigator.mediaDevices.getUserMedia(wanted).catch((error: Error) => {
    throw new DeviceError(...(reasons[error.name] ?? [`The ${device} cannot be started`, error.message]));
  });
}

export function closeDevice(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
