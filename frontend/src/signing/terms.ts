/** The signs of a translation, written out for the reader. */

import { make } from "../lib/dom";
import type { Term } from "./calls";

/** As the server reads it back: a question ends in ?, and any other sentence in a stop. */
export function glossText(terms: Term[]): string {
  let asks = false;
  const written = terms.map(({ gloss, face, ends_sentence }) => {
    asks ||= face.includes("wh") || face.includes("yes-no");
    if (!ends_sentence) return gloss;
    const mark = asks ? "?" : ".";
    asks = false;
    return gloss + mark;
  });
  return written.join(" ");
}

/** Where a sign comes from. Letters and numbers are constructed unless someone has recorded them. */
export function labels(term: Term): HTMLElement[] {
  const origin = term.kind === "spelled" ? "spelled" : term.origin || "constructed";
  const synonym = term.synonym ? [make("span", "badge warning", `synonym for “${term.source}”`)] : [];
  return [make("span", "badge", origin), ...synonym];
}

/** The spelled words and the numbers, which are the hardest to catch from signing. */
export function exactWords(signs: Term[]): string[] {
  const exact = signs.filter(({ kind }) => kind !== "sign");
  return [...new Set(exact.map(({ gloss }) => gloss.replace(/^fs-/, "")))];
}

/** The third persons who are pointed at, or whom a verb moves between. */
export function peopleIn(terms: Term[]): string[] {
  const people = terms.flatMap(({ agent, target }) => [agent ?? "me", target ?? "me"]);
  return [...new Set(people.filter((person) => person !== "me" && person !== "you"))];
}
