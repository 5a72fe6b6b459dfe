/** Speech out, by the voices on this device. A voice that needs a network would send the text away. */

import { say } from "../lib/dom";

const NO_VOICE = "This device has no English voice of its own, so nothing was said aloud.";

function voice(): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const english = voices.filter(({ localService, lang }) => localService && lang.startsWith("en"));
  return english.find((each) => each.default) ?? english.find(({ lang }) => /US/.test(lang)) ?? english[0];
}

/** The status line shows what cannot be seen otherwise: that it is speaking, has spoken, or could not. */
export function speak(text: string, line: HTMLElement): void {
  const chosen = voice();
  if (!chosen) {
    say(line, NO_VOICE);
    return;
  }
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang });
  utterance.addEventListener("start", () => say(line, "Saying it aloud…"));
  utterance.addEventListener("end", () => say(line, "Said aloud. Check that the volume is up."));
  utterance.addEventListener("error", () => say(line, new Error("It was not said aloud. Show the text.")));
  speechSynthesis.speak(utterance);
}

voice(); // Some browsers load their voices only once asked.
