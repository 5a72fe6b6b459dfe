/** Runs <Dictation>: the microphone button, sound files, and what is shown while they are heard. */

import { find } from "../lib/dom";
import { onFile } from "../lib/input";
import { say, working } from "../lib/status";
import * as browser from "./browser";
import * as whisper from "./whisper";

const NOTHING_HEARD = "No speech was heard. Try again, a little closer or louder.";

/** Call `use` with each utterance, and with its file if it came from one. */
export function onSpeech(use: (text: string, file: File | null) => void): void {
  const button = find<HTMLButtonElement>("#listen");
  const status = find("#hearing");
  const useBrowser = find<HTMLInputElement>("#browser-speech");
  let stop: AbortController | null = null;
  let busy = false;

  function showListening(listening: boolean): void {
    button.classList.toggle("listening", listening);
    find("span", button).textContent = listening ? "Done" : "Speak";
  }

  async function hear(words: () => Promise<string>, file: File | null): Promise<void> {
    if (busy) return;
    busy = true;
    // A failure to load is reported when the sound meets it.
    if (file || !useBrowser.checked) whisper.prepare(showReadiness).catch(() => {});
    try {
      const text = await words();
      say(status, text ? "" : new Error(NOTHING_HEARD));
      if (text) use(text, file);
    } catch (error) {
      say(status, error);
    }
    [busy, stop] = [false, null];
    showListening(false);
  }

  function listen(): Promise<string> {
    stop = new AbortController();
    showListening(true);
    working(status, "Starting the microphone…");
    const listener: whisper.Listener = {
      opened: () => say(status, "Listening. Pause, or press Done, when you have finished."),
      level: (loudness) => button.style.setProperty("--level", loudness.toFixed(2)),
      partial: (text) => text && say(status, `“${text}”`),
      closed() {
        showListening(false);
        working(status, "Writing it down…");
      },
    };
    return (useBrowser.checked ? browser : whisper).listen(listener, stop);
  }

  button.addEventListener("click", () => (stop ? stop.abort() : hear(listen, null)));
  for (const input of ["#sound", "#sound-capture"]) {
    onFile(find<HTMLInputElement>(input), (file) =>
      hear(() => {
        working(status, `Listening to ${file.name}…`);
        return whisper.transcribe(file);
      }, file),
    );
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
