/** The first page: type English, and watch it signed. */

import type { SignPlayer } from "../figure/player";
import { decode } from "../lib/animation";
import { postJson, request, wordPath } from "../lib/api";
import { find, make, say } from "../lib/dom";

interface Term {
  gloss: string;
  kind: "sign" | "spelled" | "number";
  source: string;
  origin: string;
  variants: number;
}

const KINDS = { sign: "sign", spelled: "fingerspelled", number: "number" };

const form = find<HTMLFormElement>("form");
const text = find<HTMLTextAreaElement>("#text");
const leftHanded = find<HTMLInputElement>("#left-handed");
const spellingRate = find<HTMLSelectElement>("#spelling-rate");
const player = find<SignPlayer>("sign-player");
const status = find("#status");
const detail = find("#detail");
const downloads = find("#downloads");

const variants: Record<string, number> = {};
let shown = { text: "", terms: [] as Term[] };
let pending: AbortController | undefined;

function styled(english: string): object {
  return {
    text: english,
    left_handed: leftHanded.checked,
    spelling_rate: Number(spellingRate.value),
    variants,
  };
}

/** Resolves to whether the signing arrived. A newer request replaces one that is still on its way. */
async function sign(english: string): Promise<boolean> {
  pending?.abort();
  pending = new AbortController();
  const { signal } = pending;
  say(status, "Translating…");
  try {
    const [glossing, bytes] = await Promise.all([
      postJson("/api/gloss", { text: english }, signal).then((reply) => reply.json()),
      postJson("/api/e2a", styled(english), signal).then((reply) => reply.arrayBuffer()),
    ]);
    shown = { text: english, terms: glossing.signs };
    player.load(decode(bytes));
    detail.hidden = true;
    downloads.hidden = false;
    say(status, glossing.omitted.length ? `Not signed: ${[...new Set(glossing.omitted)].join(", ")}` : "");
    return true;
  } catch (error) {
    if (!signal.aborted) say(status, error);
    return false;
  }
}

function describe(index: number): void {
  const term = shown.terms[index];
  if (!term) return;
  const kind = `${term.origin} ${KINDS[term.kind]}`.trim();
  const choices = Array.from({ length: term.variants > 1 ? term.variants : 0 }, (_, before) => {
    const button = make("button", "", `Variant ${before + 1}`);
    button.setAttribute("aria-pressed", String((variants[term.gloss] ?? 1) === before + 1));
    button.addEventListener("click", async () => {
      variants[term.gloss] = before + 1;
      if (!(await sign(shown.text))) return;
      player.replay(index);
      describe(index);
      find('[aria-pressed="true"]', detail).focus();
    });
    return button;
  });
  detail.replaceChildren(`${term.gloss}: ${kind}${term.source ? `, for “${term.source}”` : ""}`, ...choices);
  detail.hidden = false;
}

async function download(button: HTMLButtonElement): Promise<void> {
  button.disabled = true;
  try {
    const reply = await postJson(`/api/e2a?format=${button.value}`, styled(shown.text));
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: `signloom.${button.value}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    say(status, error);
  }
  button.disabled = false;
}

/** The figure stands ready before anything is typed. */
async function showFigure(): Promise<void> {
  const animation = decode(await (await request(wordPath("fs-HI"))).arrayBuffer());
  await customElements.whenDefined("sign-player");
  if (!shown.text) player.load({ ...animation, frames: 1, signs: [] }, { play: false });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await sign(text.value)) find("canvas").scrollIntoView({ block: "nearest" });
});
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
for (const setting of [leftHanded, spellingRate]) {
  setting.addEventListener("change", () => shown.text && sign(shown.text));
}
for (const example of find("#examples").children) {
  example.addEventListener("click", () => {
    text.value = example.textContent ?? "";
    form.requestSubmit();
  });
}
for (const button of downloads.querySelectorAll("button")) {
  button.addEventListener("click", () => download(button));
}
player.addEventListener("gloss", (event) => describe((event as CustomEvent<number>).detail));
showFigure().catch((error) => say(status, error));
