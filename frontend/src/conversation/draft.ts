/** The dialog in which the signer checks a sentence before it is shown or spoken in their name. */

import { find, shown } from "../lib/dom";
import type { Reading } from "../lib/reading";
import { Sentence } from "../reading/sentence";
import { Screen } from "./screen";

const dialog = find<HTMLDialogElement>("#draft");
const send = find<HTMLButtonElement>('[name="send"]', dialog);
const screen = new Screen(dialog, find("#draft-status"));

/** `confirmed` is called during the signer's click, so that it may speak. */
export async function review(reading: Reading, confirmed: (text: string) => void): Promise<void> {
  const sentence = new Sentence(reading);
  const signBack = () => {
    send.disabled = !sentence.text;
    if (sentence.text) screen.sign(sentence.text);
    else screen.clear();
  };
  sentence.addEventListener("change", signBack);
  find("#draft-sentence").replaceChildren(sentence.element);
  send.onclick = () => {
    dialog.close();
    confirmed(sentence.text);
  };
  const closed = shown(dialog);
  // A key that was meant for the page must not answer the dialog.
  find("#draft-title").focus();
  signBack();
  await closed;
  sentence.removeEventListener("change", signBack);
  screen.clear();
}

for (const name of ["redo", "close"]) {
  find(`[name="${name}"]`, dialog).addEventListener("click", () => dialog.close());
}
