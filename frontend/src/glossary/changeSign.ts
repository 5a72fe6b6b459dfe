/** Runs <ChangeSign>: point a word at another sign, have it spelled, or choose among a sign's variants. */

import { failedWith } from "../lib/api";
import { field, find, make, shown } from "../lib/dom";
import { onTyping } from "../lib/input";
import { hasKey } from "../lib/key";
import { pageLink } from "../lib/links";
import { action, attempt, say } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { wordAnimation } from "../signing/calls";
import { call, route, type Sign, searchWords } from "./calls";
import { choiceText, historyEntries } from "./history";
import { gloss, tile } from "./lists";
import { variantTiles } from "./variants";

const OFFERED_SIGNS = 8;

const dialog = find<HTMLDialogElement>("#change-sign");
const line = find("[role='status']", dialog);
const english = field(dialog, "english");
const search = field(dialog, "search");
const nextSearch = newestOnly();
let changed = false;

/** Resolves when the dialog closes, with whether the translation should be made again. */
export async function changeSign(term: { gloss: string; source: string }): Promise<boolean> {
  changed = false;
  english.value = term.source;
  search.value = "";
  find(".term", dialog).textContent = term.gloss;
  find(".for-signers", dialog).hidden = !hasKey();
  find(".for-visitors", dialog).hidden = hasKey();
  find<HTMLAnchorElement>(".record", dialog).href = pageLink("record", { name: term.source || term.gloss });
  find(".found", dialog).replaceChildren();
  showVariants(null);
  say(line, "");
  attempt(line, () => Promise.all([loadVariants(term.gloss), showHistory()]));
  await shown(dialog);
  for (const tiles of dialog.querySelectorAll(".tiles")) tiles.replaceChildren();
  return changed;
}

async function loadVariants(name: string): Promise<void> {
  try {
    showVariants(await call<Sign>("GET", route("sign", name)));
  } catch (error) {
    if (!failedWith(error, 404)) throw error; // a spelled word has none
  }
}

function showVariants(sign: Sign | null): void {
  const edited = (newer: Sign) => {
    changed = true;
    showVariants(newer);
  };
  find(".variants", dialog).hidden = !sign;
  const tiles = sign ? variantTiles(sign, line, hasKey() ? edited : undefined) : [];
  find(".variants .tiles", dialog).replaceChildren(...tiles);
}

async function showHistory(): Promise<void> {
  const word = english.value.trim();
  const restored = () => {
    changed = true;
    return showHistory();
  };
  const entries = word && hasKey() ? await historyEntries("word", word, line, { restored }) : [];
  find(".history", dialog).hidden = entries.length === 0;
  find(".history .entries", dialog).replaceChildren(...entries);
}

async function choose(signs: string[] | null): Promise<string> {
  const word = english.value.trim();
  if (!word) throw new Error("Type the English word or phrase that this is for.");
  await call(signs ? "PUT" : "DELETE", route("choice", word), signs ? { signs } : undefined);
  changed = true;
  await showHistory();
  return `From now on, “${word}” is ${choiceText(signs)}.`;
}

async function findSigns(): Promise<void> {
  const limit = search.value.trim() ? OFFERED_SIGNS : 0;
  const { words, total } = await searchWords({ q: search.value, limit: `${limit}` }, nextSearch());
  const tiles = words.map(({ name }) =>
    tile(
      name,
      () => wordAnimation(name),
      gloss(name),
      make(
        "div",
        "row",
        action(line, "Use this sign", name, () => choose([name])),
      ),
    ),
  );
  find(".found", dialog).replaceChildren(...tiles);
  say(line, total ? "" : "No sign matches.");
}

onTyping(search, () => attempt(line, findSigns));
english.addEventListener("change", () => attempt(line, showHistory));
field(dialog, "spell").addEventListener("click", () => attempt(line, () => choose([])));
field(dialog, "reset").addEventListener("click", () => attempt(line, () => choose(null)));
