/** /read: signing from the camera, a video or an example, as English that can be corrected. */

import "../lib/page";
import type { LiveReading } from "../camera/live";
import { Viewfinder } from "../camera/viewfinder";
import { Thumbnail } from "../figure/thumbnail";
import { decode } from "../lib/animation";
import { find, make, prefersStillness } from "../lib/dom";
import { type Reading, readClip } from "../lib/reading";
import { attempt, copy, say, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { showForming } from "../reading/forming";
import { fromLive, fromVideo, offerCorrections, type Recording } from "../reading/offers";
import { Playback } from "../reading/playback";
import { Sentence } from "../reading/sentence";
import { packedSigning } from "../signing/calls";
import { nextExample } from "../signing/examples";
import { speak } from "../speech/voice";

const SHOWINGS = 2; // of an example, before the figure rests

const status = find("#status");
const forming = find("#forming");
const subtitle = find("#subtitle");
const sentences = find("#sentences");
const demonstration = find<HTMLCanvasElement>("#demonstration");
const playback = new Playback(find<HTMLVideoElement>("#playback"));
const reading = newestOnly();
const figure = new Thumbnail(demonstration);

const viewfinder = new Viewfinder({
  reading: showLive,
  changed(on) {
    if (on) clearPicture();
    showForming(forming, null);
    subtitle.hidden = true;
  },
});

/** Make room for a new source, and drop the work on the last. */
function clearPicture(): AbortSignal {
  playback.hide();
  figure.playing = false;
  demonstration.hidden = true;
  say(status, "");
  return reading();
}

function sentenceOf(read: Reading, recording?: Recording): Sentence {
  const sentence = new Sentence(read);
  const line = find(".reading-status", sentence.element);
  find('[name="speak"]', sentence.element).addEventListener("click", () => speak(sentence.text, line));
  find('[name="copy"]', sentence.element).addEventListener("click", () => copy(sentence.text, line));
  if (recording) offerCorrections(sentence, recording);
  return sentence;
}

function showLive(read: LiveReading): void {
  showForming(forming, read);
  // On a phone the list is below the picture, out of the signer's sight.
  subtitle.textContent = read.text || read.signs.map(({ gloss, sure }) => (sure ? gloss : "?")).join(" ");
  subtitle.hidden = !viewfinder.on || !subtitle.textContent;
  if (read.phase === "done" && read.status !== "no_signing") {
    sentences.prepend(sentenceOf(read, read.landmarks && fromLive(read.landmarks)).element);
  }
}

/** On a phone they lie below the picture. */
function showSentences(elements: HTMLElement[]): void {
  sentences.prepend(...elements);
  elements[0]?.scrollIntoView({ block: "nearest" });
}

/** Run one job at a time on the picture, with the camera off. */
function replaceCamera(message: string, job: (signal: AbortSignal) => Promise<string>): Promise<void> {
  viewfinder.stop();
  const signal = clearPicture();
  working(status, message);
  return attempt(status, () => job(signal));
}

async function showVideo(file: File, signal: AbortSignal): Promise<string> {
  const [plays, all] = await Promise.all([playback.show(file), readClip(file, signal)]);
  const signed = all.filter((read) => read.status !== "no_signing");
  if (!signed.length) return `No signing was found in ${file.name}.`;
  const recording = fromVideo(file);
  const elements = signed.map((read, index) => {
    const sentence = sentenceOf(read, recording);
    playback.caption(sentence, read, signed[index + 1]);
    return sentence.element;
  });
  showSentences(elements);
  if (plays && !prefersStillness()) playback.play();
  return plays ? "" : "The video was read, but this browser cannot play its format.";
}

async function showExample(signal: AbortSignal): Promise<string> {
  const text = nextExample();
  const packed = await packedSigning({ text }, signal);
  const all = await readClip(new Blob([packed]), signal);
  demonstration.hidden = false;
  const animation = decode(packed);
  figure.show(animation);
  const rest = setTimeout(
    () => Object.assign(figure, { playing: false }),
    1000 * SHOWINGS * (animation.frames / animation.fps),
  );
  signal.addEventListener("abort", () => clearTimeout(rest));
  const elements = all.map((read) => sentenceOf(read).element);
  for (const element of elements) element.prepend(make("span", "badge", "Generated example"));
  showSentences(elements);
  return `Our own figure signed “${text}” Its movement was then read back, as yours would be.`;
}

viewfinder.onVideo((file) => replaceCamera(`Reading ${file.name}…`, (signal) => showVideo(file, signal)));
find("#example").addEventListener("click", () => replaceCamera("Making an example…", showExample));
