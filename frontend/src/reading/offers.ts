/** After a correction, a button that offers the signer's own movement to the glossary. */

import type { LiveReading } from "../camera/live";
import { button, make, showItems } from "../lib/dom";
import { trackVideo } from "../lib/reading";
import { offerTake } from "../recording/offerTake";
import type { Sign } from "./chips";
import type { Sentence } from "./sentence";

export interface Recording {
  /** The time of the landmarks' first frame, on the clock of the signs. */
  start: number;
  landmarks(): Promise<ArrayBuffer>;
}

export function fromLive({ animation, start }: NonNullable<LiveReading["landmarks"]>): Recording {
  return {
    start,
    landmarks: async () => Uint8Array.from(atob(animation), (byte) => byte.charCodeAt(0)).buffer,
  };
}

export function fromVideo(file: Blob): Recording {
  let tracked: ArrayBuffer | undefined;
  const landmarks = async () => (tracked ??= await trackVideo(file));
  return { start: 0, landmarks };
}

export function offerCorrections(sentence: Sentence, { start, landmarks }: Recording): void {
  const row = make("div", "row");
  const offered = new Set<Sign>();

  function offer(sign: Sign): void {
    offerTake({ gloss: sign.gloss, start: sign.start - start, end: sign.end - start, landmarks }, () => {
      offered.add(sign);
      show();
    });
  }

  function show(): void {
    const signs = sentence.corrections.filter(({ kind }) => kind === "sign");
    const offers = signs.map((sign) => ({ sign, isOffered: offered.has(sign) }));
    showItems(row, offers, ({ sign, isOffered }) =>
      isOffered
        ? make("span", "badge", `${sign.gloss} offered`)
        : button("pill", () => offer(sign), `Offer my ${sign.gloss} as a take`),
    );
    row.hidden = !offers.length;
  }

  sentence.element.append(row);
  sentence.addEventListener("change", show);
  show();
}
