/** Speech out, by the voices on this device. A voice that needs a network would send the text away. */

import { say } from "../lib/status";

const NO_VOICE = "This device has no English voice of its own, so nothing was said aloud.";

function voice(): { voice?: SpeechSynthesisVoice; lang: string } | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const english = voices.filter(({ localService, lang }) => localService && lang.startsWith("en"));
  const american = english.find(({ lang }) => /US/.test(lang)) ?? english[0];
  // Safari calls every voice the default, its joke voices too, so where it is safe the system chooses.
  if (voices.every(({ localService }) => localService)) return american && { lang: american.lang };
  const chosen = english.find((each) => each.default) ?? american;
  return chosen && { voice: chosen, lang: chosen.lang };
}

/**
 * The status line shows what cannot be seen otherwise: that it is speaking, has spoken, or could not.
 * Call it during a click or a key press. Otherwise iOS says nothing, and sends no event.
 */
export function speak(text: string, line: HTMLElement): void {
  const chosen = voice();
  say(line, chosen ? "Not said aloud yet." : NO_VOICE);
  if (!chosen) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), chosen);
  utterance.addEventListener("start", () => say(line, "Saying it aloud…"));
  utterance.addEventListener("end", () => say(line, "Said aloud. Check that the volume is up."));
  utterance.addEventListener("error", () => say(line, new Error("It was not said aloud. Show the text.")));
  speechSynthesis.speak(utterance);
}

voice(); // Some browsers load their voices only once asked.
