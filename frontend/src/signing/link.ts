/** A translation as a link. */

import { fromLink } from "../lib/links";
import type { Passage } from "./calls";

export function putInAddress({ text, gloss, spell }: Passage): void {
  const fields = new URLSearchParams({ text, ...(gloss && { gloss }), ...(spell && { spell: "1" }) });
  history.replaceState(null, "", `#${fields}`);
}

export function takeFromAddress(): Passage | null {
  const [text, gloss] = [fromLink("text"), fromLink("gloss")];
  return text ? { text, spell: fromLink("spell") !== null, ...(gloss && { gloss }) } : null;
}
