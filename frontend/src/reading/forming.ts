/** A live sentence that is not yet done. */

import type { LiveReading } from "../camera/live";
import { make } from "../lib/dom";
import { chipContent } from "./chips";

/** Null, or a reading that is done, empties the box. */
export function showForming(box: HTMLElement, reading: LiveReading | null): void {
  box.hidden = !reading || reading.phase === "done" || reading.status === "no_signing";
  if (!reading) return;
  const chips = reading.signs.map((sign) =>
    make("span", sign.sure ? "chip" : "chip gap", ...chipContent(sign)),
  );
  const heading = reading.text ? make("p", "english", reading.text) : make("p", "busy", "Reading…");
  box.replaceChildren(heading, make("div", "chips row", ...chips));
}
