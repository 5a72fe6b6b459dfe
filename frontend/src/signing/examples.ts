/** Sentences that the figure signs for a visitor who has no camera or knows no ASL. */

const SENTENCES = ["I want to drink water.", "My mother is a teacher.", "Where is the bathroom?"];

let shown = 0;

export function nextExample(): string {
  return SENTENCES[shown++ % SENTENCES.length] as string;
}
