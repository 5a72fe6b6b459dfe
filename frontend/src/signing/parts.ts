/** A long text in parts, so that signing starts at once and no part meets the server's limit on time. */

import { counted } from "../lib/wording";

const FIRST_LENGTH = 150; // characters; they take some 25 s to sign
const LENGTH = 1200;
const REACH = 450; // past that length, for a good place to cut
const LONGEST_TEXT = 20_000; // the server's limit, which a text in parts would slip past

/** Where to cut, best first. A stop after a short word may belong to it, as in "Prof. Lee" or "Sept. 5". */
const BREAKS = [/(?:\p{L}{5}\.|[!?])["'”’)]*\s+|\n\s*\n/u, /\.\s+|\n/, /[,;:]\s+/, /\s+/];

export function* partsOf(text: string): Generator<string> {
  if (text.length > LONGEST_TEXT) {
    throw new Error(
      `The text has ${counted(text.length, "character")}; the limit is ${LONGEST_TEXT.toLocaleString("en")}.`,
    );
  }
  let rest = text;
  for (let length = FIRST_LENGTH; rest.trim().length > length + REACH; length = LENGTH) {
    const end = length + cutIn(rest.slice(length, length + REACH));
    yield rest.slice(0, end);
    rest = rest.slice(end);
  }
  yield rest;
}

function cutIn(stretch: string): number {
  const found = BREAKS.map((pattern) => pattern.exec(stretch)).find(Boolean);
  // With no break at all, the two halves of an emoji still stay together.
  return found ? found.index + found[0].length : stretch.length - Number(/[\uD800-\uDBFF]$/.test(stretch));
}
