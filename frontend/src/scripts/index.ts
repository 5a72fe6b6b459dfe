/** The first page: type or say English, and watch it signed. */

import "../lib/page";
import type { SignPlayer } from "../figure/player";
import { changeSign } from "../glossary/changeSign";
import { button, find, refocus } from "../lib/dom";
import { submitOnEnter } from "../lib/input";
import { copy, onPress, say, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { type Passage, restingFigure, type Term } from "../signing/calls";
import { download } from "../signing/download";
import { GlossCard } from "../signing/glossCard";
import { putInAddress, takeFromAddress } from "../signing/link";
import { perform } from "../signing/performance";
import { labels, peopleIn } from "../signing/terms";
import { onSpeech } from "../speech/dictation";

const form = find<HTMLFormElement>("#english");
const text = find<HTMLTextAreaElement>("#text");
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
const glossCard = new GlossCard({
  chosen(index) {
    player.replay(index);
    describe(index);
    revealFigure();
  },
  edited: (gloss) => shown && sign({ text: shown.text, gloss }, glossStatus, { reveal: true }),
});
let shown: Passage | null = null;
/** What is shown, or is about to be. */
let asked: Passage | null = null;
/** The file that the text was heard in. It stays while the text is corrected. */
let sound: File | null = null;

/** Resolves to whether all the signing arrived. `line` says how it goes. */
async function sign(words: Passage, line = status, { play = true, reveal = false } = {}): Promise<boolean> {
  const style = { left_handed: leftHanded.checked, spelling_rate: spellingRate.valueAsNumber, variants };
  const passage = { ...words, ...style, spell: spell.checked };
  const signal = translating();
  asked = passage;
  for (const each of [status, glossStatus, shared]) say(each, "");
  working(line, "Translating…");
  try {
    for await (const glossing of perform(player, passage, signal, { play })) {
      if (shown !== passage) {
        begin(passage);
        if (reveal) revealFigure();
      }
      glossCard.add(glossing);
    }
    glossCard.finish();
    say(line, "");
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    asked = shown;
    say(line, error);
    return false;
  }
}

function begin(passage: Passage): void {
  shown = passage;
  putInAddress(passage);
  glossCard.begin(passage.gloss);
  for (const part of [detail, find("#welcome")]) part.hidden = true;
  find("#sharing").hidden = false;
}

function revealFigure(): void {
  find("canvas", player).scrollIntoView({ block: "nearest" });
}

function describe(index: number): void {
  const term = glossCard.terms[index];
  if (!term) return;
  const choices = Array.from({ length: term.variants > 1 ? term.variants : 0 }, (_, before) => {
    const choice = button("pill", () => chooseVariant(index, term, before + 1), `Variant ${before + 1}`);
    choice.ariaPressed = String((variants[term.gloss] ?? 1) === before + 1);
    return choice;
  });
  const english = shown?.text;
  const change = button(
    "pill",
    () => changeSign(term, () => signAgain(english, index, term)),
    "Change this sign",
  );
  const source = term.source && !term.synonym ? `, for “${term.source}”` : "";
  detail.replaceChildren(term.gloss + source, ...labels(term), ...choices, change);
  detail.hidden = false;
}

async function chooseVariant(index: number, term: Term, variant: number): Promise<void> {
  variants[term.gloss] = variant;
  if (!shown || !(await sign(shown, shared, { play: false }))) return;
  player.replay(index);
  describe(index);
  refocus(detail.querySelector<HTMLElement>('[aria-pressed="true"]'));
}

/** A term of some English has another sign now. The user may have gone on to another text. */
async function signAgain(english: string | undefined, index: number, term: Term): Promise<void> {
  delete variants[term.gloss];
  if (!asked || asked.text !== english || !(await sign(asked, shared))) return;
  describe(index);
  refocus(detail.querySelector<HTMLElement>("button:last-child"));
}

function enter(english: string, file: File | null = null): void {
  [text.value, sound] = [english, file];
  form.requestSubmit();
}

/** Speech can take a while to be written down, so it follows any typing that has not been signed yet. */
function enterHeard(heard: string, file: File | null): void {
  const draft = text.value === asked?.text ? "" : text.value.trim();
  if (draft) enter(`${draft} ${heard}`);
  else enter(heard, file);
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
  sign(passage, status, { reveal: true });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  sign({ text: text.value }, status, { reveal: true });
});
// Replacing or clearing the whole text starts a new passage, to which the sound does not belong.
text.addEventListener("beforeinput", () => {
  if (text.selectionEnd - text.selectionStart === text.value.length) sound = null;
});
submitOnEnter(text);
for (const setting of [leftHanded, spellingRate]) {
  setting.addEventListener("change", () => asked && sign(asked));
}
spell.addEventListener("change", () => asked && sign({ text: asked.text }));
spellingRate.addEventListener("input", showRate);
for (const example of find("#examples").querySelectorAll("button")) {
  example.addEventListener("click", () => enter(example.textContent ?? ""));
}
for (const format of find("#downloads").querySelectorAll("button")) {
  const save = async () =>
    shown && download(format.value, { ...shown, people: peopleIn(glossCard.terms) }, sound, shared);
  onPress(format, shared, save);
}
find("#share").addEventListener("click", () =>
  copy(location.href, shared, "Link copied. It holds your text."),
);
player.addEventListener("gloss", (event) => describe((event as CustomEvent<number>).detail));
window.addEventListener("hashchange", openLink);
onSpeech(enterHeard);
showRate();
openLink();
restingFigure().then(
  (figure) => shown || player.load(figure, { play: false }),
  (error) => say(status, error),
);
