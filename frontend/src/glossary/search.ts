/** The card of /glossary that finds signs, by English or by signing. */

import { Viewfinder } from "../camera/viewfinder";
import { postFile } from "../lib/api";
import { field, find, isPressed, make, showItems } from "../lib/dom";
import { onTyping } from "../lib/input";
import { pageLink } from "../lib/links";
import type { Reading } from "../lib/reading";
import { attempt, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { counted, percent } from "../lib/wording";
import { searchWords, type Word } from "./calls";
import { gloss } from "./lists";

const PAGE = 50;

const form = find("#search");
const line = find("#search-status");
const results = find("#results");
const more = find("#more");
const nextSearch = newestOnly();
/** The last search in English, and what is still to be done with its results. Null after one by signing. */
let asked: { query: { q: string; recorded: string; limit: string }; next: (() => void) | null } | null = null;

function ask(limit = PAGE, next: (() => void) | null = null): void {
  const recorded = `${field(form, "recorded").checked}`;
  asked = { query: { q: field(form, "q").value, recorded, limit: `${limit}` }, next };
}

function search(...what: Parameters<typeof ask>): Promise<void> {
  ask(...what);
  return showResults();
}

/** Call it again whenever the results may have changed. */
export function showResults(): Promise<void> {
  return attempt(line, async () => {
    if (!asked) return;
    const { query, next } = asked;
    const { total, words } = await searchWords(query, nextSearch());
    showItems(results, words, wordItem);
    more.hidden = words.length >= total;
    find<HTMLAnchorElement>("#record-it").href = pageLink("record", { name: query.q });
    find("#record-it").hidden = total > 0;
    asked.next = null;
    next?.();
    return total ? counted(total, "sign") : "No sign matches, so it would be fingerspelled.";
  });
}

/** A search by signing takes the place of any other. */
function startSigned(): AbortSignal {
  asked = null;
  return nextSearch();
}

function wordItem({ name, english, origin, variants }: Word): HTMLElement {
  const badges = [origin === "recorded" && origin, variants > 1 && counted(variants, "variant")];
  return item(
    name,
    english.join(", "),
    ...badges.flatMap((text) => (text ? [make("span", "badge", text)] : [])),
  );
}

function item(name: string, note: string, ...badges: HTMLElement[]): HTMLElement {
  const text = make("span", "entry-text", gloss(name), make("span", "muted", note));
  const link = Object.assign(make("a", "", text, ...badges), { href: pageLink("glossary", { sign: name }) });
  return make("li", "", link);
}

async function showCandidates({ status, signs, text }: Reading): Promise<string | undefined> {
  if (text && !signs.length) {
    field(form, "q").value = text.replace(/[.!?]$/, "");
    await search();
    return;
  }
  const longest = signs.toSorted((a, b) => b.end - b.start - (a.end - a.start))[0];
  const candidates = longest?.candidates.filter((each) => !each.gloss.startsWith("fs-")) ?? [];
  if (status === "no_signing") return "No sign was seen. Try again.";
  if (!candidates.length) return "Not sure which sign that was. Try again.";
  results.replaceChildren(
    ...candidates.map((each) => item(each.gloss, `${percent(each.confidence)} likely`)),
  );
  more.hidden = find("#record-it").hidden = true;
  return "The signs most like yours";
}

export function startSearching(): void {
  const viewfinder = new Viewfinder({
    reading(reading) {
      if (reading.phase !== "done" || reading.status === "no_signing") return;
      startSigned();
      attempt(line, () => showCandidates(reading));
    },
  });
  viewfinder.onVideo((file) =>
    attempt(line, async () => {
      working(line, "Reading the sign…");
      return showCandidates(await (await postFile("/api/a2e?mode=word", file, startSigned())).json());
    }),
  );
  const toggle = find("#by-signing");
  toggle.addEventListener("click", () => {
    const on = !isPressed(toggle);
    toggle.setAttribute("aria-pressed", String(on));
    find("#signing").hidden = !on;
    if (!on) viewfinder.stop();
    else if (isSecureContext) viewfinder.start();
  });
  const cancelTyping = onTyping(form, () => search());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    cancelTyping();
    search(PAGE, () => results.querySelector("a")?.click());
  });
  more.addEventListener("click", () => {
    const shown = results.childElementCount;
    search(shown + PAGE, () => results.querySelectorAll("a")[shown]?.focus());
  });
  ask();
}
