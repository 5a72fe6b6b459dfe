/** The dialog in which a signer corrects one sign by watching its candidates. */

import { Thumbnail } from "../figure/thumbnail";
import { decode } from "../lib/animation";
import { type Kind, newestOnly, request, wordPath } from "../lib/api";
import { button, find, make, prefersStillness, say } from "../lib/dom";
import { percent, type Sign } from "./chips";

type Choice = { gloss: string; kind: Kind } | "remove" | null;

const MATCHES = 7;
const TYPING_MS = 200;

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
let typing = 0;

/** Null if the dialog is closed with no choice. */
export function chooseSign(current: Sign): Promise<Choice> {
  [sign, choice, search.value] = [current, null, ""];
  play(playing);
  showOptions();
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(choice), { once: true }));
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

async function showOptions(): Promise<void> {
  const signal = clear();
  const typed = search.value.trim();
  try {
    const candidates = sign?.candidates.map(({ gloss, confidence }) => [gloss, percent(confidence)] as const);
    const options = typed ? await lookUp(typed, signal) : (candidates ?? []);
    if (!options.length) say(status, "There is nothing to offer. Type the word, or remove the sign.");
    await Promise.all(options.map(([gloss, note]) => showOption(gloss, note, signal)));
  } catch (error) {
    if (!signal.aborted) say(status, error);
  }
}

async function lookUp(typed: string, signal: AbortSignal): Promise<(readonly [string, string])[]> {
  if (kindOf(typed) === "number") return [[typed.toUpperCase(), "number"]];
  const query = new URLSearchParams({ q: typed, limit: String(MATCHES) });
  const { words } = await (await request(`/api/words?${query}`, { signal })).json();
  const letters = typed
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toUpperCase()
    .match(/[A-Z0-9]+/g);
  const spelled = letters ? [[`fs-${letters.join("-")}`, "spelled"] as const] : [];
  return [...words.map(({ name }: { name: string }) => [name, "sign"]), ...spelled];
}

async function showOption(gloss: string, note: string, signal: AbortSignal): Promise<void> {
  const canvas = make("canvas", "") as HTMLCanvasElement;
  canvas.ariaHidden = "true";
  const label = make("span", "", gloss, " ", make("small", "", note));
  const option = button("candidate", () => choose({ gloss, kind: kindOf(gloss) }), canvas, label);
  if (sign?.sure && sign.gloss === gloss) option.ariaCurrent = "true";
  grid.append(option);
  try {
    const animation = decode(await (await request(wordPath(gloss), { signal })).arrayBuffer());
    const thumbnail = new Thumbnail(canvas);
    thumbnail.show(animation, playing);
    thumbnails.push(thumbnail);
  } catch (error) {
    if ((error as Error).cause !== 404) throw error;
    canvas.replaceWith(make("span", "unseen", "No animation"));
  }
}

function kindOf(gloss: string): Kind {
  if (gloss.startsWith("fs-")) return "spelled";
  return /^[-$]?\d[\d.:]*(st|nd|rd|th)?$/i.test(gloss) ? "number" : "sign";
}

search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = window.setTimeout(() => dialog.open && showOptions(), TYPING_MS);
});
motion.addEventListener("click", () => play(!playing));
find('[name="remove"]', dialog).addEventListener("click", () => choose("remove"));
find('[name="close"]', dialog).addEventListener("click", () => choose(null));
dialog.addEventListener("close", () => dialog.open || clear());
