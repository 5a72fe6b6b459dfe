/** The dialog in which a visitor records or uploads a clip. */

import { Viewfinder } from "../camera/viewfinder";
import { record } from "../camera/webcam";
import { find } from "../lib/dom";

const LONGEST_MS = 25_000; // safely inside the server's limit

export function onOwnClip(use: (clip: Blob) => void): void {
  const dialog = find<HTMLDialogElement>("#recorder");
  const button = find("#record");
  let recording: AbortController | null = null;
  const viewfinder = new Viewfinder({
    changed(on) {
      button.hidden = !on;
      if (!on) recording?.abort();
    },
  });

  function accept(clip: Blob): void {
    if (!dialog.open) return;
    dialog.close();
    use(clip);
  }

  button.addEventListener("click", async () => {
    if (recording) return recording.abort();
    const stop = new AbortController();
    recording = stop;
    find("span", button).textContent = "Finish recording";
    setTimeout(() => stop.abort(), LONGEST_MS);
    const clip = await record(find<HTMLVideoElement>("#preview").srcObject as MediaStream, stop.signal);
    recording = null;
    find("span", button).textContent = "Record";
    accept(clip);
  });
  viewfinder.onVideo(accept);
  find("#own").addEventListener("click", () => dialog.showModal());
  find('[name="close"]', dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => viewfinder.stop());
}
