/** The "Your take" card of /record: check a take, name it and save it. */

import { savedMessage } from "../glossary/calls";
import { field, find, make } from "../lib/dom";
import { pageLink } from "../lib/links";
import { onSubmit, say, working } from "../lib/status";
import { type Draft, lookalikes, saveDraft } from "./drafts";
import { Trimmer } from "./trimmer";

/** Whoever opened a draft hears what becomes of it. */
export interface Owner {
  changed(): void;
  saved(): void;
}

export class TakeEditor {
  private form = find<HTMLFormElement>("#save");
  private line = find("#saved");
  private trimmer = new Trimmer(find("#replay .trimmer"), this.line);
  private draft: Draft | null = null;
  private owner: Owner | null = null;

  constructor() {
    this.form.addEventListener("input", () => this.readFields());
    find("#take").addEventListener("change", () => this.owner?.changed());
    onSubmit(this.form, this.line, () => this.save());
    addEventListener("beforeunload", (event) => this.draft && !this.owner && event.preventDefault());
  }

  get name(): string {
    return field(this.form, "name").value;
  }

  set name(name: string) {
    field(this.form, "name").value = name;
  }

  /** A draft with an owner brings its own words. Any other takes those in the fields. */
  open(draft: Draft, video: Blob | null, owner: Owner | null = null): void {
    if (owner) {
      for (const name of ["name", "english", "variant"] as const) field(this.form, name).value = draft[name];
      field(this.form, "name-sign").checked = draft.nameSign;
    }
    this.show(draft, video, owner);
    this.readFields();
    say(this.line, "");
  }

  focus(): void {
    find("#take").focus();
  }

  /** Let go of a draft that has been saved or discarded elsewhere. */
  close(draft: Draft | undefined): void {
    if (draft === this.draft) this.show(null, null, null);
  }

  private show(draft: Draft | null, video: Blob | null, owner: Owner | null): void {
    this.draft = draft;
    this.owner = owner;
    find("#waiting").hidden = draft !== null;
    find("#replay").hidden = draft === null;
    field(this.form, "save").disabled = draft === null;
    this.trimmer.show(draft, video);
  }

  private readFields(): void {
    const { draft } = this;
    if (!draft) return;
    for (const name of ["name", "english", "variant"] as const) draft[name] = field(this.form, name).value;
    draft.nameSign = field(this.form, "name-sign").checked;
    const warnings = draft.warnings.map((warning) => make("p", "notice warning", warning));
    const links = lookalikes(draft).flatMap((name) => [
      ", ",
      Object.assign(make("a", "", name), { href: pageLink("glossary", { sign: name }), target: "_blank" }),
    ]);
    if (links.length) {
      const advice = ". You can still save it, but the camera may confuse them.";
      warnings.push(make("p", "notice warning", "This looks like ", ...links.slice(1), advice));
    }
    const shown = find("#warnings");
    if (shown.textContent !== warnings.map((each) => each.textContent).join("")) {
      shown.replaceChildren(...warnings);
    }
  }

  private async save(): Promise<string> {
    const { draft, owner } = this;
    if (!draft) return "";
    working(this.line, "Saving…");
    const take = await saveDraft(draft, field(this.form, "signer").value);
    const isOpen = draft === this.draft;
    this.close(draft);
    owner?.saved();
    if (!isOpen) return savedMessage(take);
    // The next take may be of this sign or another, so only its name is carried over.
    field(this.form, "english").value = "";
    field(this.form, "name-sign").checked = false;
    this.line.scrollIntoView({ block: "nearest" }); // the card has just shrunk
    return `${savedMessage(take)} Another take helps the camera to know it.`;
  }
}
