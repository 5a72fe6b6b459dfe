/** The cards of /glossary that look after it: review, words to record, choices, one's recordings, and keys. */

import { field, find, make } from "../lib/dom";
import { pageLink } from "../lib/links";
import { attempt, copy, onSubmit } from "../lib/status";
import { counted, notes, when } from "../lib/wording";
import type { Role } from "./account";
import { call, route, type Take, takeAnimation } from "./calls";
import { Card } from "./card";
import { choiceText } from "./history";
import { entry, gloss, tile } from "./lists";

const queue = new Card("#queue", "admin", async (card) => {
  const { takes } = await call<{ takes: Take[] }>("GET", "/api/queue");
  return takes.map(({ id, name, variant, english, signer, consent, created_at }) =>
    tile(
      name,
      () => takeAnimation(id),
      gloss(name),
      make("span", "muted", notes(english.join(", "), variant, signer, when(created_at))),
      ...(consent ? [] : [make("p", "notice warning", "No consent was stated.")]),
      make(
        "div",
        "row",
        card.action("Publish", name, "POST", route("queue", id), `${name} is published.`),
        card.action(
          "Reject",
          name,
          "DELETE",
          route("queue", id),
          "The take is deleted.",
          `Delete this ${name}?`,
        ),
      ),
    ),
  );
});

const spelled = new Card("#spelled", "signer", async () => {
  type Reply = { counting: boolean; words: { word: string; times: number }[] };
  const { counting, words } = await call<Reply>("GET", "/api/spelled");
  find("#not-counting").hidden = counting;
  find("#forget-spelled").hidden = Card.role !== "admin";
  const list = words.map(({ word }) => word).join("\n");
  find<HTMLAnchorElement>("#record-spelled").href = pageLink("record", { list });
  return words.map(({ word, times }) => {
    const link = { href: pageLink("record", { name: word }), ariaLabel: `Record: ${word}` };
    return entry(
      word,
      `spelled ${counted(times, "time")}`,
      Object.assign(make("a", "button small", "Record"), link),
    );
  });
});

const choices = new Card("#choices", "signer", async (card) => {
  const reply = await call<{ choices: { english: string; signs: string[] }[] }>("GET", "/api/choices");
  return reply.choices.map(({ english, signs }) => {
    const outcome = `“${english}” has its usual sign again.`;
    return entry(
      english,
      choiceText(signs),
      card.action("Undo", english, "DELETE", route("choice", english), outcome),
    );
  });
});

const recordings = new Card("#recordings", "visitor", async (card) => {
  const { takes } = await call<{ takes: Take[] }>("GET", "/api/recordings");
  return takes.toReversed().map(({ id, name, signer, status, created_at }) => {
    const question = `Erase this take of ${name} for good?`;
    const erase = card.action("Erase", name, "DELETE", route("take", id), "The take is erased.", question);
    return entry(gloss(name), notes(status, signer, when(created_at)), erase);
  });
});

const keys = new Card("#keys", "admin", async (card) => {
  const reply = await call<{ keys: { id: number; role: Role; label: string }[] }>("GET", "/api/keys");
  return reply.keys.map(({ id, role, label }) => {
    const question = `Stop the key of ${label} from working?`;
    return entry(
      label,
      role,
      card.action("Revoke", label, "DELETE", route("keys", id), "It is revoked.", question),
    );
  });
});

export function showUpkeep(role: Role): void {
  Card.role = role;
  find("#erase-signer").hidden = role !== "admin";
  for (const card of [queue, spelled, choices, recordings, keys]) attempt(card.line, () => card.draw());
}

/** `onChange` is called after each change to the glossary. */
export function startUpkeep(onChange: () => void): void {
  Card.changed = onChange;
  const onPress = (id: string, card: Card, ...change: Parameters<Card["change"]>) =>
    find(id).addEventListener("click", () => attempt(card.line, () => card.change(...change)));
  onPress(
    "#forget-spelled",
    spelled,
    "DELETE",
    "/api/spelled",
    "The count starts again.",
    "Forget the count?",
  );
  const question = "Erase all these recordings for good? They cannot be brought back.";
  onPress("#erase-mine", recordings, "DELETE", "/api/recordings", "Your recordings are erased.", question);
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
  await keys.draw();
  return "Give this link to the key's owner. It is shown only once.";
}
