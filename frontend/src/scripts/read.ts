import { type Reading, type ReadSign, request } from "../lib/api";
import { closeCamera, openCamera } from "../lib/camera";
import { find, make, onFile, say } from "../lib/dom";
import { type Advice, type LiveFrame, type LiveReading, streamCamera } from "../lib/live";

const ADVICE: Record<Advice, string> = {
  too_dark: "Too dark. Add light in front of you.",
  nobody: "Nobody is in view.",
  too_close: "Too close. Move back until your chest shows.",
  too_far: "Too far. Come closer.",
  hands_out_of_view: "Your hands are out of view.",
};
const ADVICE_AFTER_FRAMES = 4; // so that it does not flicker
const GUESSES = 3;

const preview = find<HTMLVideoElement>("#preview");
const overlay = find<HTMLCanvasElement>("#overlay");
const button = find<HTMLButtonElement>("#camera");
const status = find("#status");
const notice = find("#notice");
const forming = find("#forming");
const sentences = find("#sentences");

let endStream: (() => void) | null = null;
let lastAdvice: Advice | null = null;
let steadyFrames = 0;

function chip(sign: ReadSign): HTMLElement {
  if (sign.sure) return make("span", "chip", `${sign.gloss} ${Math.round(sign.confidence * 100)}%`);
  const guesses = sign.candidates.slice(0, GUESSES).map((candidate) => `${candidate.gloss}?`);
  return make("span", "chip unsure", guesses.join(" "));
}

function sentence(reading: Reading, signing = false): HTMLElement {
  const heading =
    reading.status === "ok"
      ? make("p", "english", reading.text)
      : make("p", "doubt", "Not sure what was signed. Please sign it again.");
  const chips = make("div", "row", ...reading.signs.map(chip));
  return make("div", "sentence", signing ? make("p", "muted", "Reading…") : heading, chips);
}

function showLive(reading: LiveReading): void {
  forming.replaceChildren();
  if (reading.status === "no_signing") return;
  (reading.phase === "done" ? sentences : forming).prepend(sentence(reading, reading.phase === "signing"));
}

function showFrame({ advice, hands }: LiveFrame): void {
  steadyFrames = advice === lastAdvice ? steadyFrames + 1 : 0;
  lastAdvice = advice;
  if (steadyFrames === ADVICE_AFTER_FRAMES) notice.textContent = advice && ADVICE[advice];
  overlay.width = preview.videoWidth;
  overlay.height = preview.videoHeight;
  const pen = overlay.getContext("2d");
  if (!pen) return;
  pen.fillStyle = "#5fd3c5";
  for (const [x, y] of hands.flat()) {
    pen.beginPath();
    pen.arc(x * overlay.width, y * overlay.height, overlay.height / 160, 0, 2 * Math.PI);
    pen.fill();
  }
}

function closed(error: Error | null): void {
  closeCamera(preview);
  endStream = null;
  overlay.width = 0;
  steadyFrames = 0;
  notice.textContent = "";
  forming.replaceChildren();
  button.textContent = "Start camera";
  button.disabled = false;
  say(status, error ?? "");
}

button.addEventListener("click", async () => {
  button.disabled = true;
  if (endStream) return endStream();
  try {
    await openCamera(preview);
  } catch (error) {
    return closed(error as Error);
  }
  endStream = streamCamera(preview, { frame: showFrame, reading: showLive, closed });
  button.textContent = "Stop camera";
  button.disabled = false;
  say(status, "");
});

onFile(find<HTMLInputElement>("#upload"), async (file) => {
  say(status, `Reading ${file.name}…`);
  try {
    const response = await request("/api/a2e", { method: "POST", body: file });
    const passage: { sentences: Reading[] } = await response.json();
    sentences.prepend(...passage.sentences.map((reading) => sentence(reading)));
    say(status, passage.sentences.length ? "" : `No signing was found in ${file.name}.`);
  } catch (error) {
    say(status, error);
  }
});
