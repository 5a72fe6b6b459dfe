/** Runs <OfferTake>: a sign that was corrected in a reading becomes a take, with the signer's consent. */

import { inspect, savedMessage, saveTake } from "../glossary/calls";
import { decode } from "../lib/animation";
import { field, find, shown } from "../lib/dom";
import { attempt, onSubmit, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { cut, type Trimmed } from "./drafts";
import { Trimmer } from "./trimmer";

export interface Correction {
  gloss: string;
  /** Seconds within the landmarks, which are a packed animation. */
  start: number;
  end: number;
  landmarks(): Promise<ArrayBuffer>;
}

const CONTEXT_S = 0.6; // on each side, for the handles to reach into

const dialog = find<HTMLDialogElement>("#offer-take");
const form = find<HTMLFormElement>(".offer", dialog);
const line = find("[role='status']", dialog);
const trimmer = new Trimmer(find(".trimmer", dialog), line);
let offer: { name: string; take: Trimmed; saved(): void } | null = null;
const nextOffer = newestOnly();

/** `saved` is called when the take is saved, which may be after the dialog has closed. */
export async function offerTake(correction: Correction, saved: () => void): Promise<void> {
  const signal = nextOffer();
  find(".term", dialog).textContent = correction.gloss;
  form.reset();
  form.hidden = true;
  working(line, "Finding the sign…");
  attempt(line, async () => {
    const take = await takeOf(correction).finally(() => signal.throwIfAborted());
    offer = { name: correction.gloss, take, saved };
    form.hidden = false;
    trimmer.show(take);
    return "";
  });
  await shown(dialog);
  nextOffer();
  offer = null;
  trimmer.show(null);
}

async function takeOf(correction: Correction): Promise<Trimmed> {
  const whole = await correction.landmarks();
  const { fps, frames } = decode(whole);
  const frame = (seconds: number) => Math.min(Math.max(Math.round(seconds * fps), 0), frames);
  const first = frame(correction.start - CONTEXT_S);
  const stretch = cut({ landmarks: whole, start: first, stop: frame(correction.end + CONTEXT_S) });
  const { hand } = await inspect(stretch);
  const [start, stop] = [frame(correction.start) - first, frame(correction.end) - first];
  return { landmarks: await stretch.arrayBuffer(), start, stop, hand };
}

onSubmit(form, line, async () => {
  const own = offer;
  if (!own) return;
  working(line, "Saving…");
  // A sign cut from a sentence teaches the camera, but should not replace the one that the figure makes.
  const about = { hand: own.take.hand, variant: "From corrections", default: "false" };
  const saved = await saveTake(own.name, cut(own.take), about);
  own.saved();
  if (offer !== own) return;
  form.hidden = true;
  trimmer.show(null);
  field(dialog, "close").focus();
  return savedMessage(saved);
});
