/** /conversation: a signer and a speaker take turns at one screen. */

import "../lib/page";
import { Viewfinder } from "../camera/viewfinder";
import { review } from "../conversation/draft";
import { offerPhone } from "../conversation/phone";
import { Screen } from "../conversation/screen";
import { type Line, NAMES, type Side, Transcript } from "../conversation/transcript";
import { find } from "../lib/dom";
import { type Reading, readClip } from "../lib/reading";
import { attempt, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { showForming } from "../reading/forming";
import { restingFigure } from "../signing/calls";
import { onSpeech } from "../speech/dictation";
import { speak } from "../speech/voice";

const room = find(".conversation");
const stage = find("#stage");
const status = find("#status");
const stageStatus = find("#stage-status");
const forming = find("#forming");
const [author, caption] = [find("#author"), find("#caption")];
const greeting = [author.textContent, caption.textContent] as const;
const screen = new Screen(stage, stageStatus);
const transcript = new Transcript((line) => (line ? present(line) : greet()));
const uploading = newestOnly();
/** The first is in the dialog. */
const unconfirmed: Reading[] = [];
let cameraWaits = false;

const viewfinder = new Viewfinder({
  reading(reading) {
    if (unconfirmed.length) return;
    showForming(forming, { ...reading, text: "" });
    if (reading.phase === "done" && reading.status !== "no_signing") confirmAndSend([reading]);
  },
  changed: () => showForming(forming, null),
});

async function greet(): Promise<void> {
  delete stage.dataset.author;
  [author.textContent, caption.textContent] = greeting;
  const signal = screen.clear();
  const figure = await restingFigure();
  if (!signal.aborted) screen.player.load(figure, { play: false });
}

/** The speaker's words are signed. The signer's are shown large, and said aloud if they wish. */
function present({ side, text }: Line): void {
  stage.dataset.author = side;
  author.textContent = NAMES[side];
  caption.textContent = text;
  if (side === "speaker") screen.sign(text);
  else screen.show(text);
  if (side === "signer" && find<HTMLInputElement>("#aloud").checked) speak(text, stageStatus);
  // On a narrow screen, whoever goes on needs the room below it.
  stage.scrollIntoView({ block: find(".turns").offsetParent ? "start" : "nearest" });
}

function send(side: Side, text: string): void {
  if (text.trim()) present(transcript.add(side, text.trim()));
}

/** The camera sends nothing meanwhile, or reaching for a button would be read as a sign. */
async function confirmAndSend(readings: Reading[]): Promise<void> {
  const reviewing = unconfirmed.length > 0;
  unconfirmed.push(...readings);
  if (reviewing) return;
  viewfinder.pause();
  for (; unconfirmed[0]; unconfirmed.shift()) await review(unconfirmed[0], (text) => send("signer", text));
  viewfinder.resume();
}

async function readVideo(file: File): Promise<string> {
  viewfinder.stop();
  working(status, "Reading the video…");
  const signed = (await readClip(file, uploading())).filter((reading) => reading.status !== "no_signing");
  confirmAndSend(signed);
  return signed.length ? "" : "No signing was found in the video.";
}

/** A narrow screen shows one side at a time, and a camera that is out of sight is off. */
function takeTurn(side: string): void {
  const changes = side !== room.dataset.turn;
  room.dataset.turn = side;
  find(`#${side}`).scrollIntoView({ block: "nearest" });
  if (!changes) return;
  for (const turn of turns) turn.ariaPressed = String(turn.value === side);
  if (side === "speaker") {
    cameraWaits = viewfinder.on;
    viewfinder.stop();
  } else if (cameraWaits) viewfinder.start();
}

const turns = find(".turns").querySelectorAll("button");
for (const turn of turns) turn.addEventListener("click", () => takeTurn(turn.value));
for (const side of ["signer", "speaker"] as const) {
  const form = find<HTMLFormElement>(`#${side} form`);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(side, find<HTMLInputElement>("input", form).value);
    form.reset();
  });
  for (const phrase of find(`#${side} .phrases`).querySelectorAll("button")) {
    phrase.addEventListener("click", () => send(side, phrase.value));
  }
}
onSpeech((text) => send("speaker", text));
viewfinder.onVideo((file) => attempt(status, () => readVideo(file)));
attempt(status, () => Promise.all([greet(), offerPhone()]));
