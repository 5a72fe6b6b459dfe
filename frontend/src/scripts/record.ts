/** /record: film one sign or a list of them, check each take and save it. */

import "../lib/page";
import { watchAccount } from "../glossary/account";
import { field, find } from "../lib/dom";
import { fromLink } from "../lib/links";
import { attempt, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { Capture } from "../recording/capture";
import { draftOf } from "../recording/drafts";
import { TakeEditor } from "../recording/takeEditor";
import { WordList } from "../recording/wordList";

const status = find("#status");
const nextTake = newestOnly();
const editor = new TakeEditor();
const capture = new Capture(showButtons);
const list = new WordList(capture, editor, showButtons);

function showButtons(): void {
  const { running } = list;
  find("#record").hidden = !capture.viewfinder.on;
  find("#record span").textContent = running ? "Next word" : capture.filming ? "Stop" : "Record";
  find("#skip").hidden = find("#pause").hidden = !running;
  find<HTMLButtonElement>("#again").disabled = running || capture.filming;
}

async function check(video: Blob): Promise<string> {
  working(status, "Finding your hands…");
  editor.open(await draftOf(video, editor.name, nextTake()), video);
  if (!capture.filming) editor.focus(); // or a phone would scroll away from the camera
  return "";
}

async function recordOne(): Promise<string> {
  const filmed = await capture.film(editor.name);
  if (!filmed) return "";
  find("#again").hidden = false;
  return check(filmed.video);
}

capture.viewfinder.onVideo((file) => attempt(status, () => check(file)));
find("#record").addEventListener("click", () =>
  capture.filming ? capture.stop() : attempt(status, recordOne),
);
find("#again").addEventListener("click", () => {
  find("#camera").focus();
  attempt(status, recordOne);
});
find("#skip").addEventListener("click", () => capture.cancel());
find("#pause").addEventListener("click", () => list.pause());

editor.name = fromLink("name") ?? "";
field(find("#new-list"), "words").value = fromLink("list") ?? "";
if (fromLink("list")) find("#list").focus();
watchAccount(() => {});
