/** Speech in, by the browser's own SpeechRecognition, which sends the sound to the browser's maker. */

import type { Listener } from "./whisper";

interface Recognition extends EventTarget {
  start(): void;
  stop(): void;
}

const engines = window as unknown as Record<string, (new () => Recognition) | undefined>;
const Engine = engines.SpeechRecognition ?? engines.webkitSpeechRecognition;

export const isOffered = Engine !== undefined;

export function listen(listener: Listener, stop: AbortController): Promise<string> {
  return new Promise((resolve, reject) => {
    if (!Engine) return reject(new Error("This browser has no speech recognition of its own."));
    const recognition = Object.assign(new Engine(), { lang: "en-US", interimResults: true });
    let text = "";
    recognition.addEventListener("start", () => listener.opened());
    recognition.addEventListener("result", (event) => {
      const { results } = event as Event & { results: SpeechRecognitionResultList };
      text = Array.from(results, (result) => result[0]?.transcript).join("");
      listener.partial(text);
    });
    recognition.addEventListener("error", (event) => {
      const { error } = event as Event & { error: string };
      if (error === "no-speech") return;
      reject(
        new Error(`The browser's speech recognition failed (${error}). Turn it off to use this server's.`),
      );
    });
    recognition.addEventListener("end", () => resolve(text.trim()));
    stop.signal.addEventListener("abort", () => recognition.stop());
    recognition.start();
  });
}
