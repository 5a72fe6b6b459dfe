/** The dialog in which the signer checks a sentence before it is shown or spoken in their name. */

import type { Reading } from "../lib/api";
import { find } from "../lib/dom";
import { Sentence } from "../reading/sentence";
import { Screen } from "./screen";

const dialog = find<HTMLDialogElement>("#draft");
const send = find<HTMLButtonElement>('[name="send"]', dialog);
const screen = new Screen(dialog, find("#draft-status"));

/** The English that the signer confirmed, or nothing. */
export async function review(reading: Reading): Promise<string> {
  const sentence = new Sentence(reading);
  const signBack = () => {
    send.disabled = !sentence.text;
    if (sentence.text) screen.sign(sentence.text);
    else screen.clear();
  };
  sentence.addEventListener("change", signBack);
  find("#draft-sentence").replaceChildren(sentence.element);
  dialog.returnValue = "";
  dialog.showModal();
  // A key that was meant for the page must not answer the dialog.
  find("#draft-title").focus();
  signBack();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  sentence.removeEventListener("change", signBack);
  screen.clear();
  return dialog.returnValue === "send" ? sentence.text : "";
}

for (const name of ["send", "redo", "close"]) {
  find(`[name="${name}"]`, dialog).addEventListener("click", () => dialog.close(name));
}
