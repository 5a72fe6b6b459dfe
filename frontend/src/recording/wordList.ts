/** The "Record a list" card of /record: paste words, record them hands-free, then review them together. */

import { call } from "../glossary/calls";
import { gloss, tile } from "../glossary/lists";
import { failedWith } from "../lib/api";
import { field, find, make, showItems } from "../lib/dom";
import { action, attempt, onPress, onSubmit, say, working } from "../lib/status";
import { counted } from "../lib/wording";
import type { Capture } from "./capture";
import { type Draft, draftOf, lookalikes, onFigure, saveDraft } from "./drafts";
import { type Item, shelf } from "./shelf";
import type { TakeEditor } from "./takeEditor";

interface Parsed {
  words: { name: string; known: boolean }[];
  skipped: { text: string; reason: string }[];
}

export class WordList {
  /** Whether it is going through the words now. */
  running = false;
  private items: Item[] = [];
  private tracking = new Set<Item>();
  private tracked: Promise<void> = Promise.resolve();
  private line = find("#list-status");

  /** `changed` is called when it starts or stops running. */
  constructor(
    private capture: Capture,
    private editor: TakeEditor,
    private changed: () => void,
  ) {
    onSubmit(find("#new-list"), this.line, () => this.create());
    onSubmit(find("#save-all"), this.line, () => this.saveAll());
    find("#run-list").addEventListener("click", () => this.run(this.waiting));
    onPress(find("#end-list"), this.line, () => this.end());
    addEventListener("beforeunload", (event) => this.tracking.size && event.preventDefault());
    attempt(this.line, async () => {
      this.items = await shelf.items();
      this.draw();
    });
  }

  pause(): void {
    this.running = false;
    this.capture.cancel();
  }

  private get waiting(): Item[] {
    return this.items.filter((item) => !item.draft && !item.saved && !this.tracking.has(item));
  }

  private get recorded(): Item[] {
    return this.items.filter((item) => item.draft && !this.tracking.has(item));
  }

  private async create(): Promise<string> {
    const form = find("#new-list");
    const { words, skipped } = await call<Parsed>("POST", "/api/list", { text: field(form, "words").value });
    const wanted = words.filter((word) => !word.known || !field(form, "only-new").checked);
    const items = wanted.map(({ name }, place) => ({ place, name }));
    await Promise.all(items.map(shelf.put));
    this.items = items;
    this.draw();
    const known = words.length - wanted.length;
    return [
      `The list has ${counted(wanted.length, "word")}.`,
      known ? `Left out: ${counted(known, "word")} with a sign.` : "",
      ...skipped.map(({ text, reason }) => `Left out “${text}”: ${reason}`),
    ].join(" ");
  }

  private async run(items: Item[]): Promise<void> {
    if (this.running || this.capture.filming) return;
    this.running = true;
    this.changed();
    say(this.line, "");
    find("#camera").focus();
    for (const item of items) {
      if (!this.items.includes(item)) continue;
      const filmed = await this.capture.film(item.name);
      if (filmed?.idle) say(find("#status"), `Paused, since no sign was seen for ${item.name}.`);
      else if (filmed) this.track(item, filmed.video);
      if (filmed?.idle || !this.running || !this.capture.viewfinder.on) break;
    }
    this.running = false;
    this.changed();
  }

  /** One at a time, while the next word is filmed. */
  private track(item: Item, video: Blob): void {
    this.tracking.add(item);
    this.draw();
    this.tracked = this.tracked.then(async () => {
      const outcome = await draftOf(video, item.name).then(
        (draft) => ({ draft }),
        (error: Error) => ({ problem: error.message }),
      );
      await attempt(this.line, () => this.update(item, outcome));
      this.tracking.delete(item); // only now would a reload keep it
      this.draw();
    });
  }

  private async update(item: Item, outcome: Pick<Item, "draft" | "problem" | "saved">): Promise<void> {
    if (!this.items.includes(item)) return;
    if (outcome.saved || (outcome.draft && outcome.draft !== item.draft)) this.editor.close(item.draft);
    if (outcome.saved) delete item.draft;
    delete item.problem;
    Object.assign(item, outcome);
    this.draw();
    await shelf.put(item);
  }

  private async saveAll(): Promise<string> {
    const form = find("#save-all");
    const items = this.recorded;
    let status = "";
    for (const [index, item] of items.entries()) {
      if (!item.draft) continue;
      working(this.line, `Saving ${index + 1} of ${items.length}…`);
      try {
        const draft = { ...item.draft, variant: item.draft.variant || field(form, "variant").value };
        status = (await saveDraft(draft, field(form, "signer").value)).status;
        await this.update(item, { saved: true });
      } catch (error) {
        await this.update(item, { problem: (error as Error).message });
        if (!failedWith(error, 400)) throw error;
      }
    }
    const saved = items.filter((item) => item.saved).length;
    const fate = status === "waiting" ? " They wait for review." : "";
    return `Saved ${saved} of ${counted(items.length, "take")}.${fate}`;
  }

  private async end(): Promise<string> {
    const unsaved = this.recorded.length + this.tracking.size;
    if (unsaved && !confirm(`Discard ${counted(unsaved, "unsaved take")}?`)) return "";
    this.pause();
    await shelf.clear();
    for (const item of this.items) this.editor.close(item.draft);
    this.items = [];
    this.draw();
    return "The list is closed.";
  }

  private async remove(item: Item): Promise<string> {
    await shelf.remove(item);
    this.editor.close(item.draft);
    this.items = this.items.filter((other) => other !== item);
    this.draw();
    return `${item.name} is off the list.`;
  }

  private draw(): void {
    const { items, waiting, recorded } = this;
    const saved = items.filter((item) => item.saved).length;
    find("#new-list").hidden = items.length > 0;
    find("#open-list").hidden = items.length === 0;
    find("#list-progress").textContent =
      `${waiting.length} to record, ${recorded.length + this.tracking.size} to review, ${saved} saved.`;
    find("#run-list").hidden = waiting.length === 0;
    find("#run-list").textContent = waiting.length < items.length ? "Resume recording" : "Start recording";
    find("#save-all").hidden = recorded.length === 0;
    find("#save-all button").textContent = `Save ${counted(recorded.length, "take")}`;
    showItems(find("#list-words"), waiting, (item) => {
      const chip = action(this.line, item.name, "take it off the list", () => this.remove(item), "pill");
      if (item.problem) chip.append(make("span", "badge warning", item.problem));
      return make("li", "", chip);
    });
    showItems(find("#list-takes"), recorded, (item) => this.tileOf(item, item.draft as Draft), looksOf);
  }

  private tileOf(item: Item, draft: Draft): HTMLElement {
    const alike = lookalikes(draft).join(", ");
    const problems = [item.problem, ...draft.warnings, alike && `Looks like ${alike}.`];
    const edit = async () => {
      this.editor.open(draft, null, {
        changed: () => attempt(this.line, () => this.update(item, { draft })),
        saved: () => attempt(this.line, () => this.update(item, { saved: true })),
      });
      this.editor.focus();
    };
    return tile(
      draft.name,
      () => onFigure(draft),
      gloss(draft.name),
      ...problems.flatMap((problem) => (problem ? [make("p", "notice warning", problem)] : [])),
      make(
        "div",
        "row",
        action(this.line, "Edit", draft.name, edit),
        action(this.line, "Redo", draft.name, () => this.run([item])),
        action(this.line, "Discard", draft.name, () => this.remove(item), "danger"),
      ),
    );
  }
}

/** What a take's tile shows. It stays while the take's other fields are edited. */
function looksOf({ place, problem, draft }: Item): unknown {
  return [place, problem, draft?.name, draft?.start, draft?.stop, draft?.hand];
}
