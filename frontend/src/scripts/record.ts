import { type Animation, decode } from "../lib/animation";
import { request, wordPath } from "../lib/api";
import { openCamera, record } from "../lib/camera";
import { find, onFile, say } from "../lib/dom";
import { adoptKeyFromLink, keyHeaders, setKey } from "../lib/key";

const COUNTDOWN_S = 3;
const LONGEST_TAKE_MS = 15_000;

const button = find<HTMLButtonElement>("#record");
const saveButton = find<HTMLButtonElement>("#save button");
const status = find("#status");
const notice = find("#notice");
const saved = find("#saved");

let stream: MediaStream | null = null;
let recording: AbortController | null = null;
let take: ArrayBuffer | null = null;

async function recordTake(camera: MediaStream): Promise<Blob> {
  for (let left = COUNTDOWN_S; left > 0; left--) {
    notice.textContent = `Recording in ${left}`;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  const stop = new AbortController();
  recording = stop;
  notice.textContent = "● Recording";
  button.textContent = "Stop";
  button.disabled = false;
  setTimeout(() => stop.abort(), LONGEST_TAKE_MS);
  const video = await record(camera, stop.signal);
  recording = null;
  button.disabled = true;
  notice.textContent = "";
  return video;
}

async function track(video: Blob): Promise<void> {
  say(status, "Finding your hands…");
  const landmarks = await (await request("/api/mark", { method: "POST", body: video })).arrayBuffer();
  const animation = decode(landmarks);
  if (!animation.parts.left_hand && !animation.parts.right_hand) {
    throw new Error("No hands were seen. Check the light, move back a little and record it again.");
  }
  take = landmarks;
  find("#waiting").hidden = true;
  find("#replay").hidden = false;
  find<HTMLElement & { load(animation: Animation): void }>("sign-player").load(animation);
  saveButton.disabled = false;
  say(status, "");
  say(saved, "");
}

async function showAccount(): Promise<void> {
  const hasKey = "Authorization" in keyHeaders();
  find("#sign-in").hidden = hasKey;
  find("#sign-out").hidden = !hasKey;
  if (!hasKey) return say(find("#account"), "Without a key, your sign waits for the admin to review it.");
  try {
    const { role } = await (await request("/api/key", { headers: keyHeaders() })).json();
    say(find("#account"), `Signed in as ${role}. Your signs are published at once.`);
  } catch (error) {
    say(find("#account"), error);
  }
}

button.addEventListener("click", async () => {
  if (recording) return recording.abort();
  button.disabled = true;
  say(status, "");
  try {
    if (stream?.active) await track(await recordTake(stream));
    else stream = await openCamera(find<HTMLVideoElement>("#preview"));
  } catch (error) {
    say(status, error);
  }
  button.textContent = stream?.active ? "Record" : "Start camera";
  button.disabled = false;
});

onFile(find<HTMLInputElement>("#upload"), (file) => track(file).catch((error) => say(status, error)));

find("#save").addEventListener("submit", async (event) => {
  event.preventDefault();
  saveButton.disabled = true;
  try {
    const path = wordPath(find<HTMLInputElement>("#name").value);
    const { name, status } = await (
      await request(path, { method: "PUT", headers: keyHeaders(), body: take })
    ).json();
    say(saved, status === "published" ? `Saved. ${name} is published.` : `Saved. ${name} waits for review.`);
  } catch (error) {
    say(saved, error);
    saveButton.disabled = false;
  }
});

find("#sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  setKey(find<HTMLInputElement>("#key").value.trim());
  find<HTMLFormElement>("#sign-in").reset();
  showAccount();
});

find("#sign-out button").addEventListener("click", () => {
  setKey(null);
  showAccount();
});

function signInFromLink(): void {
  adoptKeyFromLink();
  showAccount();
}

window.addEventListener("hashchange", signInFromLink);
signInFromLink();
