/** The microphone's samples, and a WAV file of them. MediaRecorder cannot give a file before it stops. */

import { closeDevice, openDevice } from "../lib/devices";
import { pause } from "../lib/timing";
import tap from "./tap.js?url";

const START_MS = 5000;
// Firefox runs no sound, not even the microphone's, on a machine that has nothing to play it on.
const NOT_RUNNING =
  "The browser's sound did not start. Connect speakers or headphones, or choose a sound file.";

/** Call `use` with each block until `stop` fires. */
export async function tapMicrophone(
  use: (block: Float32Array, rate: number) => void,
  stop: AbortSignal,
): Promise<void> {
  const context = new AudioContext();
  context.resume().catch(() => {}); // Safari starts it suspended, and allows this only during the click
  let stream: MediaStream | undefined;
  try {
    await context.audioWorklet.addModule(tap); // first, or a word said at once would be lost
    stream = await openDevice("microphone", { audio: true });
    const node = new AudioWorkletNode(context, "tap", { channelCount: 1, channelCountMode: "explicit" });
    node.port.onmessage = (event) => stop.aborted || use(event.data, context.sampleRate);
    context.createMediaStreamSource(stream).connect(node).connect(context.destination);
    await pause(START_MS, stop);
    if (!stop.aborted && context.state !== "running") throw new Error(NOT_RUNNING);
    if (!stop.aborted) await new Promise((resolve) => stop.addEventListener("abort", resolve));
  } finally {
    if (stream) closeDevice(stream);
    context.close();
  }
}

/** One channel of 32-bit floats. */
export function wav(blocks: Float32Array[], rate: number): Blob {
  const bytes = blocks.reduce((sum, block) => sum + block.byteLength, 0);
  const [long, short] = [
    (...all: number[]) => new Uint32Array(all),
    (...all: number[]) => new Uint16Array(all),
  ];
  const format = [long(16), short(3, 1), long(rate, rate * 4), short(4, 32)];
  const samples = blocks as Float32Array<ArrayBuffer>[];
  return new Blob(["RIFF", long(36 + bytes), "WAVEfmt ", ...format, "data", long(bytes), ...samples]);
}
