/** A translation as a link. It lies in the fragment, which browsers do not send to the server. */

import type { Passage } from "../lib/signing";

export function putInAddress({ text, gloss, spell }: Passage): void {
  const fields = new URLSearchParams({ text, ...(gloss && { gloss }), ...(spell && { spell: "1" }) });
  history.replaceState(null, "", `#${fields}`);
}

export function takeFromAddress(): Passage | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [text, gloss] = [fields.get("text"), fields.get("gloss")];
  return text ? { text, spell: fields.has("spell"), ...(gloss && { gloss }) } : null;
}
