/** A passage signed on a player. A long one plays while its later parts arrive. */

import type { SignPlayer } from "../figure/player";
import { decode } from "../lib/animation";
import { failedWith } from "../lib/api";
import { type Glossing, glossingOf, type Passage, packedSigning } from "./calls";
import { partsOf } from "./parts";
import { glossText, peopleIn } from "./terms";

interface Piece {
  passage: Passage;
  glossing: Glossing;
}

/** Yields the glossing of each part, once the player has its signing. */
export async function* perform(
  player: SignPlayer,
  whole: Passage,
  signal: AbortSignal,
  { play = true } = {},
): AsyncGenerator<Glossing> {
  const people = new Set<string>();
  let started = false;
  for await (const { passage, glossing } of (whole.gloss === undefined ? pieces : editedPieces)(
    whole,
    signal,
  )) {
    for (const person of peopleIn(glossing.signs)) people.add(person);
    if (glossing.signs.length) {
      const animation = decode(await packedSigning({ ...passage, people: [...people] }, signal));
      if (started) player.extend(animation);
      else player.load(animation, { play });
      started = true;
    }
    yield glossing;
  }
}

/** The first piece has signs. A part that cannot be signed is listed as omitted, unless no part can. */
async function* pieces(whole: Passage, signal: AbortSignal): AsyncGenerator<Piece> {
  let failure: unknown = new Error("The text holds no word that is signed.");
  let omitted: string[] = [];
  let signed = false;
  for (const text of partsOf(whole.text)) {
    const passage = { ...whole, text };
    const glossing = await glossingOf(passage, signal).catch((error): Glossing => {
      if (!failedWith(error, 400)) throw error;
      failure = error;
      return { signs: [], omitted: [text.trim()] };
    });
    omitted.push(...glossing.omitted);
    signed ||= glossing.signs.length > 0;
    if (!signed) continue;
    yield { passage, glossing: { ...glossing, omitted } };
    omitted = [];
  }
  if (!signed) throw failure;
}

/**
 * The server revises a gloss against the text that it came from. So an edited one is cut after each part that
 * still stands in it as it was, and a changed part goes with the next.
 */
async function* editedPieces({ gloss = "", ...whole }: Passage, signal: AbortSignal): AsyncGenerator<Piece> {
  const revised = async (text: string, gloss: string) => {
    const passage = { ...whole, text, gloss };
    return { passage, glossing: await glossingOf(passage, signal) };
  };
  let [text, rest] = ["", gloss];
  for await (const { passage, glossing } of pieces(whole, signal)) {
    text += passage.text;
    const original = `${glossText(glossing.signs)} `;
    const end = rest.indexOf(original) + original.length;
    if (!glossing.signs.length || end < original.length || !rest.slice(end).trim()) continue;
    yield await revised(text, rest.slice(0, end));
    [text, rest] = ["", rest.slice(end)];
  }
  yield await revised(text.trim() ? text : whole.text, rest);
}
