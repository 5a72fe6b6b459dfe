/** Runs <ChangeSign>: point a word at another sign, have it spelled, or choose among a sign's variants. */

import { failedWith } from "../lib/api";
import { field, find, make, showItems, shown } from "../lib/dom";
import { onTyping } from "../lib/input";
import { hasKey } from "../lib/key";
import { pageLink } from "../lib/links";
import { action, attempt, onPress, say } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { wordAnimation } from "../signing/calls";
import { call, get, route, type Sign, searchWords } from "./calls";
import { choiceText, showHistory, versionsOf } from "./history";
import { gloss, tile } from "./lists";
import { showVariants } from "./variants";

const OFFERED_SIGNS = 8;

const dialog = find<HTMLDialogElement>("#change-sign");
const line = find("[role='status']", dialog);
const english = field(dialog, "english");
const search = field(dialog, "search");
const [nextSearch, nextVariants, nextHistory] = [newestOnly(), newestOnly(), newestOnly()];
let current = { gloss: "", changed() {} };

/** Once the dialog has closed, `changed` is called for each change, even one that is answered after that. */
export async function changeSign(
  term: { gloss: string; source: string },
  changed: () => void,
): Promise<void> {
  english.value = term.source;
  search.value = "";
  find(".term", dialog).textContent = term.gloss;
  find(".for-signers", dialog).hidden = !hasKey();
  find(".for-visitors", dialog).hidden = hasKey();
  find<HTMLAnchorElement>(".record", dialog).href = pageLink("record", { name: term.source || term.gloss });
  find(".variants", dialog).hidden = find(".history", dialog).hidden = true;
  say(line, "");
  const closed = shown(dialog);
  current = { gloss: term.gloss, changed: () => closed.then(changed) };
  refresh();
  await closed;
  for (const abort of [nextSearch, nextVariants, nextHistory]) abort();
  for (const tiles of dialog.querySelectorAll(".tiles")) tiles.replaceChildren();
}

function refresh(): Promise<void> {
  return attempt(line, () => Promise.all([loadVariants(), loadHistory()]));
}

async function afterChange(): Promise<void> {
  current.changed();
  if (dialog.open) await refresh();
}

async function loadVariants(): Promise<void> {
  const sign = await get<Sign>(route("sign", current.gloss), nextVariants()).catch((error) => {
    if (!failedWith(error, 404)) throw error;
    return null; // a spelled word has none
  });
  find(".variants", dialog).hidden = !sign;
  showVariants(find(".variants .tiles", dialog), sign, line, { changed: hasKey() ? afterChange : null });
}

async function loadHistory(): Promise<void> {
  const [word, signal] = [english.value.trim(), nextHistory()];
  const versions = word && hasKey() ? await versionsOf("word", word, signal) : [];
  showHistory(find(".history", dialog), versions, line, { restored: afterChange });
}

async function choose(signs: string[] | null): Promise<string> {
  const word = english.value.trim();
  if (!word) throw new Error("Type the English word or phrase that this is for.");
  await call(signs ? "PUT" : "DELETE", route("choice", word), signs ? { signs } : undefined);
  await afterChange();
  return `From now on, “${word}” is ${choiceText(signs)}.`;
}

async function findSigns(): Promise<void> {
  const limit = search.value.trim() ? OFFERED_SIGNS : 0;
  const { words, total } = await searchWords({ q: search.value, limit: `${limit}` }, nextSearch());
  showItems(find(".found", dialog), words, ({ name }) =>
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
  say(line, total ? "" : "No sign matches.");
}

onTyping(search, () => dialog.open && attempt(line, findSigns));
english.addEventListener("change", () => attempt(line, loadHistory));
onPress(field(dialog, "spell"), line, () => choose([]));
onPress(field(dialog, "reset"), line, () => choose(null));
