/** The signs of a translation, written out for the reader. */

import { make } from "../lib/dom";
import type { Term } from "../lib/signing";

/** As the server reads it back: a question ends in ?, and any other sentence but the last in a stop. */
export function glossText(terms: Term[]): string {
  let asks = false;
  const written = terms.map(({ gloss, face, ends_sentence }) => {
    asks ||= face.includes("wh") || face.includes("yes-no");
    if (!ends_sentence) return gloss;
    const mark = asks ? "?" : ".";
    asks = false;
    return gloss + mark;
  });
  return written.join(" ").replace(/\.$/, "");
}

/** Where a sign comes from. Letters and numbers are constructed unless someone has recorded them. */
export function labels(term: Term): HTMLElement[] {
  const origin = term.kind === "spelled" ? "spelled" : term.origin || "constructed";
  const synonym = term.synonym ? [make("span", "badge warning", `synonym for “${term.source}”`)] : [];
  return [make("span", "badge", origin), ...synonym];
}
