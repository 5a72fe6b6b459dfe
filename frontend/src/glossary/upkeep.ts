/** The cards of /glossary that look after it: review, words to record, choices, one's recordings, and keys. */

import { field, find, make } from "../lib/dom";
import { pageLink } from "../lib/links";
import { copy, onPress, onSubmit } from "../lib/status";
import { counted, notes, when } from "../lib/wording";
import type { Role } from "./account";
import { call, get, route, type Take, takeAnimation } from "./calls";
import { Card } from "./card";
import { choiceText } from "./history";
import { entry, gloss, tile } from "./lists";

type Choice = { english: string; signs: string[] };
type Key = { id: number; role: Role; label: string };

const queue = new Card(
  "#queue",
  "admin",
  async (signal) => (await get<{ takes: Take[] }>("/api/queue", signal)).takes,
  ({ id, name, variant, english, signer, consent, created_at }, card) => {
    const path = route("queue", id);
    const publish = card.action("Publish", name, "POST", path, `${name} is published.`);
    const reject = card.action(
      "Reject",
      name,
      "DELETE",
      path,
      "The take is deleted.",
      `Delete this ${name}?`,
    );
    return tile(
      name,
      () => takeAnimation(id),
      gloss(name),
      make("span", "muted", notes(english.join(", "), variant, signer, when(created_at))),
      ...(consent ? [] : [make("p", "notice warning", "No consent was stated.")]),
      make("div", "row", publish, reject),
    );
  },
);

const spelled = new Card(
  "#spelled",
  "signer",
  async (signal) => {
    type Reply = { counting: boolean; words: { word: string; times: number }[] };
    const { counting, words } = await get<Reply>("/api/spelled", signal);
    find("#not-counting").hidden = counting;
    const list = words.map(({ word }) => word).join("\n");
    find<HTMLAnchorElement>("#record-spelled").href = pageLink("record", { list });
    return words;
  },
  ({ word, times }) => {
    const link = { href: pageLink("record", { name: word }), ariaLabel: `Record: ${word}` };
    const record = Object.assign(make("a", "button small", "Record"), link);
    return entry(word, `spelled ${counted(times, "time")}`, record);
  },
);

const choices = new Card(
  "#choices",
  "signer",
  async (signal) => (await get<{ choices: Choice[] }>("/api/choices", signal)).choices,
  ({ english, signs }, card) => {
    const outcome = `“${english}” has its usual sign again.`;
    const undo = card.action("Undo", english, "DELETE", route("choice", english), outcome);
    return entry(english, choiceText(signs), undo);
  },
);

const recordings = new Card(
  "#recordings",
  "visitor",
  async (signal) => (await get<{ takes: Take[] }>("/api/recordings", signal)).takes.toReversed(),
  ({ id, name, signer, status, created_at }, card) => {
    const question = `Erase this take of ${name} for good?`;
    const erase = card.action("Erase", name, "DELETE", route("take", id), "The take is erased.", question);
    return entry(gloss(name), notes(status, signer, when(created_at)), erase);
  },
);

const keys = new Card(
  "#keys",
  "admin",
  async (signal) => (await get<{ keys: Key[] }>("/api/keys", signal)).keys,
  ({ id, role, label }, card) => {
    const question = `Stop the key of ${label} from working?`;
    const revoke = card.action("Revoke", label, "DELETE", route("keys", id), "It is revoked.", question);
    return entry(label, role, revoke);
  },
);

export function showUpkeep(role: Role): Promise<unknown> {
  Card.role = role;
  find("#erase-signer").hidden = find("#forget-spelled").hidden = role !== "admin";
  return Promise.all([queue, spelled, choices, recordings, keys].map((card) => card.refresh()));
}

/** `changed` draws the page again, after each change to the glossary. */
export function startUpkeep(changed: () => Promise<unknown>): void {
  Card.changed = changed;
  onPress(find("#forget-spelled"), spelled.line, () =>
    spelled.change("DELETE", "/api/spelled", "The count starts again.", "Forget the count?"),
  );
  const question = "Erase all these recordings for good? They cannot be brought back.";
  onPress(find("#erase-mine"), recordings.line, () =>
    recordings.change("DELETE", "/api/recordings", "Your recordings are erased.", question),
  );
  onSubmit(find("#erase-signer"), recordings.line, eraseSigner);
  onSubmit(find("#new-key"), keys.line, addKey);
  find("#copy-link").addEventListener("click", () => copy(field(keys.root, "link").value, keys.line));
}

async function eraseSigner(): Promise<string> {
  const signer = field(recordings.root, "signer").value.trim();
  if (!signer) throw new Error("Type the signer's name, as it was given with their takes.");
  const path = `/api/recordings?${new URLSearchParams({ signer })}`;
  const { takes } = await call<{ takes: Take[] }>("GET", path);
  if (!takes.length) return `No take names ${signer} as its signer.`;
  const what = `${counted(takes.length, "take")} of ${signer}`;
  return recordings.change("DELETE", path, `Erased ${what}.`, `Erase ${what} for good?`);
}

async function addKey(): Promise<string> {
  const form = find<HTMLFormElement>("#new-key");
  const { key } = await call<{ key: string }>("POST", "/api/keys", Object.fromEntries(new FormData(form)));
  form.reset();
  field(keys.root, "link").value = location.origin + pageLink("record", { key });
  find("#key-link").hidden = false;
  await keys.refresh();
  return "Give this link to the key's owner. It is shown only once.";
}
