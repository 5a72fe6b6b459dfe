/** Speech in, by Whisper on the server. */

import { postFile, request } from "../lib/api";
import { pause } from "../lib/timing";
import { tapMicrophone, wav } from "./microphone";

const QUIETEST_DB = -50;
const VOICE_DB = 24; // a block this near to the loudest one is speech
const MURMUR_DB = 35; // and one this near may be
const EARLY_PAUSE_S = 0.3;
const LAST_PAUSE_S = 1;
const FIRST_PAUSE_S = 8;
const SHORTEST_SPEECH_S = 0.2;
const LONGEST_S = 60;
const POLL_MS = 400;

export interface Readiness {
  state: "idle" | "downloading" | "loading" | "ready";
  done: number;
  total: number;
}

export interface Listener {
  /** The microphone is open, so nothing said from now on is lost. */
  opened(): void;
  /** From 0 to 1. */
  level(loudness: number): void;
  /** The words so far. */
  partial(text: string): void;
  /** The microphone is closed, and the words are on their way. */
  closed(): void;
}

let preparing: Promise<void> | undefined;

/** Have the server fetch and load its model, and follow it. */
export function prepare(show: (readiness: Readiness | null) => void): Promise<void> {
  preparing ??= (async () => {
    const loaded = new AbortController();
    follow(show, loaded.signal).catch(() => {}); // the call below reports a failure
    try {
      await request("/api/speech", { method: "POST" });
    } catch (error) {
      preparing = undefined;
      throw error;
    } finally {
      loaded.abort();
      show(null);
    }
  })();
  return preparing;
}

async function follow(show: (readiness: Readiness) => void, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await pause(POLL_MS);
    show(await (await request("/api/speech", { signal })).json());
  }
}

export async function transcribe(sound: Blob): Promise<string> {
  return (await (await postFile("/api/transcribe", sound)).json()).text;
}

/**
 * Listen until `stop` fires or the speaker pauses. Each short pause is transcribed at once, so when one
 * turns out to be the last, its words are already here.
 */
export async function listen(listener: Listener, stop: AbortController): Promise<string> {
  const blocks: Float32Array[] = [];
  const seconds = { all: 0, speech: 0, pause: 0 };
  let [rate, loudest, asking] = [0, -Infinity, false];
  let early: Promise<string> | null = null;

  await tapMicrophone((block, blockRate) => {
    if (!blocks.length) listener.opened();
    blocks.push(block);
    rate = blockRate;
    const level = 10 * Math.log10(block.reduce((sum, sample) => sum + sample ** 2, 0) / block.length);
    loudest = Math.max(loudest, level);
    const isWithin = (range: number) => level > Math.max(QUIETEST_DB, loudest - range);
    listener.level(Math.max(0, 1 - level / QUIETEST_DB));

    const length = block.length / rate;
    seconds.all += length;
    seconds.speech += isWithin(VOICE_DB) ? length : 0;
    seconds.pause = isWithin(VOICE_DB) ? 0 : seconds.pause + length;
    if (isWithin(MURMUR_DB)) early = null;
    const spoke = seconds.speech >= SHORTEST_SPEECH_S;
    if (spoke && seconds.pause >= EARLY_PAUSE_S && !early && !asking) {
      asking = true;
      early = transcribe(wav(blocks, rate));
      // A failure is reported when the last pause meets it.
      const done = early.then((text) => stop.signal.aborted || listener.partial(text)).catch(() => {});
      done.finally(() => {
        asking = false;
      });
    }
    if (seconds.pause >= (spoke ? LAST_PAUSE_S : FIRST_PAUSE_S) || seconds.all >= LONGEST_S) stop.abort();
  }, stop.signal);

  listener.closed();
  return early ?? (blocks.length ? transcribe(wav(blocks, rate)) : "");
}
