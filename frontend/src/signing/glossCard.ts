/** The "Gloss" card of the first page: the gloss to edit, and where each sign comes from. */

import { button, find, make } from "../lib/dom";
import { oneTabStop, submitOnEnter } from "../lib/input";
import type { Glossing, Term } from "./calls";
import { glossText, labels } from "./terms";

interface Listener {
  chosen(index: number): void;
  edited(gloss: string): void;
}

export class GlossCard {
  terms: Term[] = [];
  /** The gloss as it was last sent to be signed. The user may have typed on since. */
  private edited: string | undefined;
  private omitted = new Map<string, string>();
  private form = find("#glossing");
  private field = find<HTMLTextAreaElement>("#gloss");
  private cards = find("#terms");

  constructor(private listener: Listener) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.readOnly) return;
      this.edited = this.field.value;
      listener.edited(this.edited);
    });
    submitOnEnter(this.field);
    oneTabStop(this.cards);
  }

  /** A new gloss cannot be edited until it is whole, or its end would be lost. One that was `edited` is whole. */
  begin(edited?: string): void {
    this.terms = [];
    this.omitted.clear();
    this.cards.replaceChildren();
    if (edited === undefined || edited !== this.edited) this.field.value = edited ?? "";
    this.edited = edited;
    this.lock(edited === undefined);
    this.form.hidden = false;
  }

  add({ signs, omitted }: Glossing): void {
    for (const term of signs) {
      const index = this.terms.push(term) - 1;
      const about = make("span", "row", ...labels(term));
      this.cards.append(button("", () => this.listener.chosen(index), term.gloss, " ", about));
    }
    for (const word of omitted) this.omitted.set(word.toLowerCase(), word);
    find("#omitted").textContent = this.omitted.size
      ? `Not signed: ${[...this.omitted.values()].join(", ")}`
      : "";
    if (this.field.readOnly) this.field.value ||= glossText(signs);
  }

  finish(): void {
    if (this.field.readOnly || this.field.value === this.edited)
      this.field.value = glossText(this.terms).replace(/\.$/, "");
    this.lock(false);
  }

  private lock(locked: boolean): void {
    this.field.readOnly = find<HTMLButtonElement>("[type='submit']", this.form).disabled = locked;
  }
}
