/** Runs <OfferTake>: a sign that was corrected in a reading becomes a take, with the signer's consent. */

import { inspect, savedMessage, saveTake } from "../glossary/calls";
import { decode } from "../lib/animation";
import { field, find, shown } from "../lib/dom";
import { attempt, onSubmit, say, working } from "../lib/status";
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
let offer: { name: string; take: Trimmed | null; saved: boolean } = { name: "", take: null, saved: false };

/** Resolves when the dialog closes, with whether the take was saved. */
export async function offerTake(correction: Correction): Promise<boolean> {
  const own: typeof offer = { name: correction.gloss, take: null, saved: false };
  offer = own;
  find(".term", dialog).textContent = correction.gloss;
  form.reset();
  form.hidden = true;
  working(line, "Finding the sign…");
  attempt(line, async () => {
    own.take = await takeOf(correction);
    if (offer !== own || !dialog.open) return;
    form.hidden = false;
    say(line, "");
    trimmer.show(own.take);
  });
  await shown(dialog);
  trimmer.show(null);
  return own.saved;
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
  if (!own.take) return;
  // A sign cut from a sentence teaches the camera, but should not replace the one that the figure makes.
  const about = { hand: own.take.hand, variant: "From corrections", default: "false" };
  const saved = await saveTake(own.name, cut(own.take), about);
  own.saved = form.hidden = true;
  trimmer.show(null);
  field(dialog, "close").focus();
  return savedMessage(saved);
});
