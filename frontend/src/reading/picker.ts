/** The dialog in which a signer corrects one sign by watching its candidates. */

import { Thumbnail } from "../figure/thumbnail";
import { searchWords } from "../glossary/calls";
import { failedWith } from "../lib/api";
import { button, find, make, prefersStillness, shown } from "../lib/dom";
import { onTyping } from "../lib/input";
import type { Kind } from "../lib/reading";
import { attempt, say } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { percent } from "../lib/wording";
import { wordAnimation } from "../signing/calls";
import type { Sign } from "./chips";

type Choice = { gloss: string; kind: Kind } | "remove" | null;

const MATCHES = 7;

const dialog = find<HTMLDialogElement>("#picker");
const grid = find(".candidates", dialog);
const search = find<HTMLInputElement>("input", dialog);
const status = find('[role="status"]', dialog);
const motion = find('[name="motion"]', dialog);
const showing = newestOnly();

let sign: Sign | undefined;
let choice: Choice = null;
let thumbnails: Thumbnail[] = [];
let playing = !prefersStillness();

/** Null if the dialog is closed with no choice. */
export async function chooseSign(current: Sign): Promise<Choice> {
  [sign, choice, search.value] = [current, null, ""];
  play(playing);
  showOptions();
  await shown(dialog);
  return choice;
}

function choose(chosen: Choice): void {
  choice = chosen;
  dialog.close();
}

function play(on: boolean): void {
  playing = on;
  motion.textContent = on ? "Pause" : "Play";
  for (const thumbnail of thumbnails) thumbnail.playing = on;
}

function clear(): AbortSignal {
  for (const thumbnail of thumbnails) thumbnail.playing = false;
  thumbnails = [];
  grid.replaceChildren();
  say(status, "");
  return showing();
}

function showOptions(): Promise<void> {
  const signal = clear();
  const typed = search.value.trim();
  return attempt(status, async () => {
    const candidates = sign?.candidates.map(({ gloss, confidence }) => [gloss, percent(confidence)] as const);
    const options = typed ? await lookUp(typed, signal) : (candidates ?? []);
    if (!options.length) say(status, "There is nothing to offer. Type the word, or remove the sign.");
    await Promise.all(options.map(([gloss, note]) => showOption(gloss, note, signal)));
  });
}

async function lookUp(typed: string, signal: AbortSignal): Promise<(readonly [string, string])[]> {
  if (kindOf(typed) === "number") return [[typed.toUpperCase(), "number"]];
  const { words } = await searchWords({ q: typed, limit: `${MATCHES}` }, signal);
  const letters = typed
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toUpperCase()
    .match(/[A-Z0-9]+/g);
  const spelled = letters ? [[`fs-${letters.join("-")}`, "spelled"] as const] : [];
  return [...words.map(({ name }) => [name, "sign"] as const), ...spelled];
}

async function showOption(gloss: string, note: string, signal: AbortSignal): Promise<void> {
  const canvas = make("canvas", "") as HTMLCanvasElement;
  canvas.ariaHidden = "true";
  const label = make("span", "", gloss, " ", make("small", "", note));
  const option = button("candidate", () => choose({ gloss, kind: kindOf(gloss) }), canvas, label);
  if (sign?.sure && sign.gloss === gloss) option.ariaCurrent = "true";
  grid.append(option);
  try {
    const animation = await wordAnimation(gloss, signal);
    const thumbnail = new Thumbnail(canvas);
    thumbnail.show(animation, playing);
    thumbnails.push(thumbnail);
  } catch (error) {
    if (!failedWith(error, 404)) throw error;
    canvas.replaceWith(make("span", "unseen", "No animation"));
  }
}

function kindOf(gloss: string): Kind {
  if (gloss.startsWith("fs-")) return "spelled";
  return /^[-$]?\d[\d.:]*(st|nd|rd|th)?$/i.test(gloss) ? "number" : "sign";
}

onTyping(search, () => dialog.open && showOptions());
motion.addEventListener("click", () => play(!playing));
find('[name="remove"]', dialog).addEventListener("click", () => choose("remove"));
find('[name="close"]', dialog).addEventListener("click", () => choose(null));
dialog.addEventListener("close", () => dialog.open || clear());
