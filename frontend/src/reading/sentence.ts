/** A sentence that was read: its English, and its signs as chips that the signer can correct. */

import { postJson } from "../lib/api";
import { button, find, isPressed, stamp } from "../lib/dom";
import type { Face, Reading } from "../lib/reading";
import { say, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { chipContent, type Sign } from "./chips";
import { chooseSign } from "./picker";

const GAPS = "Not sure of every sign. Tap each gap to choose it, or sign it again.";
const DOUBT = "Not sure of the meaning. Check the signs, “not” and “?”, or sign it again.";
const UNREAD = "Not sure what was signed. Please sign it again.";
const SIGNLESS = "This recogniser names no signs, so check the English. If it is wrong, sign it again.";

/** Sends "change" when `text` changes, which it does after any correction. */
export class Sentence extends EventTarget {
  readonly element = stamp("#sentence");
  /** Empty while anything is in doubt. */
  text: string;
  private signs: Sign[];
  private line = find(".reading-status", this.element);
  private chips = find(".chips", this.element);
  private not = find('[name="not"]', this.element);
  private question = find('[name="question"]', this.element);
  private accept = find('[name="accept"]', this.element);
  private writing = newestOnly();

  constructor(reading: Reading) {
    super();
    this.text = reading.text;
    this.signs = [...reading.signs];
    const marks = this.signs.flatMap((sign) => [...sign.face, sign.sure ? sign.gloss : ""]);
    this.not.ariaPressed = String(marks.includes("negation") || marks.includes("NOT"));
    this.question.ariaPressed = String(
      marks.includes("wh") || marks.includes("yes-no") || /\?$/.test(this.text),
    );
    for (const toggle of [this.not, this.question])
      toggle.addEventListener("click", () => this.toggle(toggle));
    this.accept.addEventListener("click", () => {
      this.not.focus();
      this.write();
    });
    this.showSigns();
    this.showText(this.text);
    if (!this.text) this.showDoubt();
    if (!this.signs.length) this.showSignless();
  }

  get corrections(): Sign[] {
    return this.signs.filter((sign) => sign.chosen);
  }

  private get hasGaps(): boolean {
    return !this.signs.length || this.signs.some((sign) => !sign.sure);
  }

  private toggle(toggle: HTMLElement): void {
    toggle.ariaPressed = String(!isPressed(toggle));
    if (toggle === this.not && !isPressed(toggle)) {
      this.signs = this.signs.filter((sign) => !(sign.sure && sign.gloss === "NOT"));
    }
    this.showSigns();
    this.write();
  }

  private async correct(index: number): Promise<void> {
    const before = this.signs[index];
    const choice = before && (await chooseSign(before));
    if (!before || !choice || (before.sure && choice !== "remove" && choice.gloss === before.gloss)) return;
    const after = choice === "remove" ? null : { ...before, ...choice, sure: true, chosen: true };
    this.signs.splice(index, 1, ...(after ? [after] : []));
    if (after?.gloss === "NOT") this.not.ariaPressed = "true";
    else if (before.sure && before.gloss === "NOT") this.not.ariaPressed = "false";
    this.showSigns();
    ((this.chips.children[index] as HTMLElement | undefined) ?? this.not).focus();
    await this.write();
  }

  private async write(): Promise<void> {
    const signal = this.writing();
    this.showText("");
    if (this.hasGaps) return this.showDoubt();
    working(this.line, "Writing the English…");
    const asking = this.signs.some((sign) => sign.face.includes("wh")) ? "wh" : "yes-no";
    const face: Face[] = [];
    if (isPressed(this.not)) face.push("negation");
    if (isPressed(this.question)) face.push(asking);
    try {
      const reply = await postJson(
        "/api/english",
        { gloss: this.signs.map(({ gloss }) => gloss), face },
        signal,
      );
      this.showText((await reply.json()).text);
    } catch (error) {
      if (signal.aborted) return;
      say(this.line, error);
      this.accept.hidden = false;
    }
  }

  private showText(text: string): void {
    this.text = text;
    this.accept.hidden = true;
    say(this.line, "");
    find(".english", this.element).textContent = text;
    this.element.classList.toggle("written", text !== "");
    this.dispatchEvent(new Event("change"));
  }

  /** With no signs to write it again from, the toggles would only wipe the English. */
  private showSignless(): void {
    this.not.hidden = this.question.hidden = true;
    if (this.text) this.line.textContent = SIGNLESS;
  }

  private showDoubt(): void {
    say(this.line, !this.signs.length ? UNREAD : this.hasGaps ? GAPS : DOUBT);
    this.line.classList.add("warning");
    this.accept.hidden = this.hasGaps;
  }

  private showSigns(): void {
    const chips = this.signs.map((sign, index) => {
      const chip = button(sign.sure ? "chip" : "chip gap", () => this.correct(index), ...chipContent(sign));
      chip.ariaHasPopup = "dialog";
      return chip;
    });
    this.chips.replaceChildren(...chips);
  }
}
