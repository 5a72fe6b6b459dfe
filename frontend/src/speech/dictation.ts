/** Runs <Dictation>: the microphone button, sound files, and what is shown while they are heard. */

import { find } from "../lib/dom";
import { onFile } from "../lib/input";
import { attempt, say, working } from "../lib/status";
import * as browser from "./browser";
import * as whisper from "./whisper";

const NOTHING_HEARD = "No speech was heard. Try again, a little closer or louder.";

/** Call `use` with each utterance, and with its file if it came from one. */
export function onSpeech(use: (text: string, file: File | null) => void): void {
  const button = find<HTMLButtonElement>("#listen");
  const status = find("#hearing");
  const useBrowser = find<HTMLInputElement>("#browser-speech");
  /** Of the microphone, while it is open. */
  let stop: AbortController | null = null;
  let last = Promise.resolve();

  function showListening(open: AbortController | null): void {
    stop = open;
    button.classList.toggle("listening", open !== null);
    find("span", button).textContent = open ? "Done" : "Speak";
  }

  /** The next utterance may begin while this one is written down. They are used in order. */
  function hear(words: Promise<string>, file: File | null): void {
    // A failure to load is reported when the sound meets it.
    if (file || !useBrowser.checked) whisper.prepare(showReadiness).catch(() => {});
    const own = attempt(status, async () => {
      const [text] = await Promise.all([words, last]);
      if (!text) throw new Error(NOTHING_HEARD);
      if (own === last) say(status, "");
      use(text, file);
    });
    last = own;
  }

  function listen(): Promise<string> {
    const own = new AbortController();
    const close = () => stop === own && showListening(null);
    showListening(own);
    working(status, "Starting the microphone…");
    const listener: whisper.Listener = {
      opened: () => say(status, "Listening. Pause, or press Done, when you have finished."),
      level: (loudness) => button.style.setProperty("--level", loudness.toFixed(2)),
      partial: (text) => text && say(status, `“${text}”`),
      closed() {
        close();
        working(status, "Writing it down…");
      },
    };
    return (useBrowser.checked ? browser : whisper).listen(listener, own).finally(close);
  }

  button.addEventListener("click", () => (stop ? stop.abort() : hear(listen(), null)));
  for (const input of ["#sound", "#sound-capture"]) {
    onFile(find<HTMLInputElement>(input), (file) => {
      working(status, `Listening to ${file.name}…`);
      hear(whisper.transcribe(file), file);
    });
  }
  button.hidden = !isSecureContext;
  find("#own-voice-recorder").hidden = isSecureContext;
  find("#browser-speech-choice").hidden = !browser.isOffered || !isSecureContext;
}

function showReadiness(readiness: whisper.Readiness | null): void {
  const box = find("#download");
  if (readiness?.state === "downloading") {
    const [done, total] = [readiness.done, readiness.total].map((bytes) => Math.round(bytes / 1e6));
    Object.assign(find<HTMLProgressElement>("progress", box), { value: done, max: total || 1 });
    find("span", box).textContent = `Downloading the speech model, this once: ${done} of ${total} MB`;
  }
  if (readiness?.state !== "idle") box.hidden = readiness?.state !== "downloading";
}
