/** A translation as a file. */

import { postJson, request } from "../lib/api";
import { save } from "../lib/dom";
import { working } from "../lib/status";
import type { Passage } from "./calls";

/** An MP4 carries the `sound` that the text was heard in. Resolves to what to tell the user. */
export async function download(
  format: string,
  passage: Passage,
  sound: File | null,
  line: HTMLElement,
): Promise<string> {
  const path = `/api/e2a?format=${format}`;
  const track = format === "mp4" ? sound : null;
  working(line, "Making the file…");
  const reply = await (track
    ? request(path, { method: "POST", body: withSound(passage, track) })
    : postJson(path, passage));
  save(await reply.blob(), `signloom.${format}`);
  return track ? `Saved, with the sound of ${track.name}.` : "Saved.";
}

function withSound(passage: Passage, sound: File): FormData {
  const form = new FormData();
  form.append("json", JSON.stringify(passage));
  form.append("file", sound);
  return form;
}
