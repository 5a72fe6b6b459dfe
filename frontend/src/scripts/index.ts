/** The first page: type or say English, and watch it signed. */

import type { SignPlayer } from "../figure/player";
import { changeSign } from "../glossary/changeSign";
import { newestOnly, postJson, request } from "../lib/api";
import { button, copy, find, make, save, say, submitOnEnter, working } from "../lib/dom";
import { type Glossing, type Passage, restingFigure, type Term, translate } from "../lib/signing";
import { onSpeech } from "../speech/dictation";
import { putInAddress, takeFromAddress } from "../translation/link";
import { glossText, labels } from "../translation/terms";

const form = find<HTMLFormElement>("#english");
const text = find<HTMLTextAreaElement>("#text");
const gloss = find<HTMLTextAreaElement>("#gloss");
const spell = find<HTMLInputElement>("#spell");
const leftHanded = find<HTMLInputElement>("#left-handed");
const spellingRate = find<HTMLInputElement>("#spelling-rate");
const player = find<SignPlayer>("sign-player");
const status = find("#status");
const glossStatus = find("#gloss-status");
const shared = find("#shared");
const detail = find("#detail");

const variants: Record<string, number> = {};
const translating = newestOnly();
let shown: { passage: Passage; terms: Term[] } | null = null;
/** The file that the text was heard in. It stays while the text is corrected. */
let sound: File | null = null;

/** Resolves to whether the signing arrived. `line` says how it goes. */
async function sign(words: Passage, line = status): Promise<boolean> {
  const style = { left_handed: leftHanded.checked, spelling_rate: spellingRate.valueAsNumber, variants };
  const passage = { ...words, ...style, spell: spell.checked };
  const signal = translating();
  for (const each of [status, glossStatus, shared]) say(each, "");
  working(line, "Translating…");
  try {
    const translation = await translate(passage, signal);
    await customElements.whenDefined("sign-player");
    shown = { passage, terms: translation.signs };
    player.load(translation.animation);
    putInAddress(passage);
    say(line, "");
    showGlossing(translation);
    return true;
  } catch (error) {
    if (!signal.aborted) say(line, error);
    return false;
  }
}

async function signAndShow(words: Passage, line = status): Promise<void> {
  if (await sign(words, line)) find("canvas", player).scrollIntoView({ block: "nearest" });
}

function showGlossing({ signs, omitted }: Glossing): void {
  gloss.value = glossText(signs);
  const cards = signs.map((term, index) => {
    const show = () => {
      player.replay(index);
      describe(index);
      find("canvas", player).scrollIntoView({ block: "nearest" });
    };
    return button("", show, term.gloss, " ", make("span", "row", ...labels(term)));
  });
  find("#terms").replaceChildren(...cards);
  say(find("#omitted"), omitted.length ? `Not signed: ${[...new Set(omitted)].join(", ")}` : "");
  for (const part of [detail, find("#welcome")]) part.hidden = true;
  for (const part of ["#sharing", "#glossing"]) find(part).hidden = false;
}

function describe(index: number): void {
  const term = shown?.terms[index];
  if (!term) return;
  const choices = Array.from({ length: term.variants > 1 ? term.variants : 0 }, (_, before) => {
    const choice = button("pill", () => chooseVariant(index, term, before + 1), `Variant ${before + 1}`);
    choice.ariaPressed = String((variants[term.gloss] ?? 1) === before + 1);
    return choice;
  });
  const change = button("pill", () => changeTerm(index, term), "Change this sign");
  const source = term.source && !term.synonym ? `, for “${term.source}”` : "";
  detail.replaceChildren(term.gloss + source, ...labels(term), ...choices, change);
  detail.hidden = false;
}

async function chooseVariant(index: number, term: Term, variant: number): Promise<void> {
  variants[term.gloss] = variant;
  if (!shown || !(await sign(shown.passage, shared))) return;
  player.replay(index);
  describe(index);
  find('[aria-pressed="true"]', detail).focus();
}

async function changeTerm(index: number, term: Term): Promise<void> {
  if (!(await changeSign(term)) || !shown) return;
  delete variants[term.gloss];
  if (!(await sign(shown.passage, shared))) return;
  describe(index);
  detail.querySelector<HTMLElement>("button:last-child")?.focus();
}

async function download(format: string, passage: Passage): Promise<void> {
  const path = `/api/e2a?format=${format}`;
  const withSound = sound && format === "mp4" ? new FormData() : null;
  withSound?.append("json", JSON.stringify(passage));
  withSound?.append("file", sound as File);
  working(shared, "Making the file…");
  try {
    const reply = await (withSound
      ? request(path, { method: "POST", body: withSound })
      : postJson(path, passage));
    save(await reply.blob(), `signloom.${format}`);
    say(shared, withSound ? `Saved, with the sound of ${sound?.name}.` : "Saved.");
  } catch (error) {
    say(shared, error);
  }
}

function enter(english: string, file: File | null = null): void {
  [text.value, sound] = [english, file];
  form.requestSubmit();
}

function showRate(): void {
  const words = `${spellingRate.value} a second`;
  find("#spelling-rate-value").textContent = words;
  spellingRate.ariaValueText = `Letters: ${words}`;
}

function openLink(): void {
  const passage = takeFromAddress();
  if (!passage) return;
  [text.value, spell.checked, sound] = [passage.text, passage.spell ?? false, null];
  signAndShow(passage);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  signAndShow({ text: text.value });
});
find("#glossing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (shown) signAndShow({ text: shown.passage.text, gloss: gloss.value }, glossStatus);
});
// Replacing or clearing the whole text starts a new passage, to which the sound does not belong.
text.addEventListener("beforeinput", () => {
  if (text.selectionEnd - text.selectionStart === text.value.length) sound = null;
});
for (const field of [text, gloss]) submitOnEnter(field);
for (const setting of [leftHanded, spellingRate]) {
  setting.addEventListener("change", () => shown && sign(shown.passage));
}
spell.addEventListener("change", () => shown && sign({ text: shown.passage.text }));
spellingRate.addEventListener("input", showRate);
for (const example of find("#examples").querySelectorAll("button")) {
  example.addEventListener("click", () => enter(example.textContent ?? ""));
}
for (const format of find("#downloads").querySelectorAll("button")) {
  format.addEventListener("click", () => shown && download(format.value, shown.passage));
}
find("#share").addEventListener("click", () =>
  copy(location.href, shared, "Link copied. It holds your text."),
);
player.addEventListener("gloss", (event) => describe((event as CustomEvent<number>).detail));
window.addEventListener("hashchange", openLink);
onSpeech(enter);
showRate();
openLink();
Promise.all([restingFigure(), customElements.whenDefined("sign-player")]).then(
  ([figure]) => shown || player.load(figure, { play: false }),
  (error) => say(status, error),
);
