/** A sign that was read, as a chip. */

import { make } from "../lib/dom";
import type { ReadSign } from "../lib/reading";
import { percent } from "../lib/wording";

const GUESSES = 2;

export interface Sign extends ReadSign {
  /** Chosen by the signer. */
  chosen?: boolean;
}

export function chipContent(sign: Sign): (Node | string)[] {
  if (sign.sure)
    return [sign.gloss, " ", make("small", "", sign.chosen ? "chosen" : percent(sign.confidence))];
  const guesses = sign.candidates.slice(0, GUESSES).map(({ gloss }) => gloss);
  const label = make("span", "visually-hidden", "Gap ");
  return [label, "?", " ", make("small", "", guesses.length ? `${guesses.join(" or ")}…` : "unread")];
}
