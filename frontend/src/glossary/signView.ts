/** The card of /glossary that shows the sign in the address: its variants, takes and history. */

import type { SignPlayer } from "../figure/player";
import type { Animation } from "../lib/animation";
import { failedWith, wordPath } from "../lib/api";
import { field, find, prefersStillness, showItems } from "../lib/dom";
import { fromLink, pageLink } from "../lib/links";
import { action, attempt, onPress, onSubmit, say } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { notes } from "../lib/wording";
import type { Role } from "./account";
import { call, get, route, type Sign, takeAnimation, type Variant } from "./calls";
import { showHistory, type Version, versionsOf } from "./history";
import { entry } from "./lists";
import { changeStored, showVariants, variantAnimation, variantTitle } from "./variants";

export class SignView {
  role: Role = "visitor";
  private sign: Sign | null = null;
  private card = find("#sign");
  private line = find("#sign-status");
  private form = find<HTMLFormElement>("#english");
  private player = find<SignPlayer>("sign-player", this.card);
  private nextSign = newestOnly();
  private nextAnimation = newestOnly();

  /** `changed` draws the page again, this card too, after each change to the glossary. */
  constructor(private changed: () => Promise<unknown>) {
    onSubmit(this.form, this.line, () => this.saveEnglish());
    onPress(find("#withdraw"), this.line, () => this.withdraw());
  }

  /** Whatever has not changed stays as the user has it. */
  refresh(): Promise<void> {
    return attempt(this.line, async () => {
      const [name, signal] = [fromLink("sign"), this.nextSign()];
      if (!name) return this.show(null);
      const sign = await get<Sign>(route("sign", name), signal).catch((error) => {
        if (!signal.aborted && (name !== this.sign?.name || failedWith(error, 404))) this.show(null);
        throw error;
      });
      this.show(sign);
      this.showHistory(this.role === "visitor" ? [] : await versionsOf("sign", sign.name, signal));
    });
  }

  private show(sign: Sign | null): void {
    const before = this.sign;
    this.sign = sign;
    find("#no-sign").hidden = sign !== null;
    find("#one-sign").hidden = sign === null;
    if (sign) this.describe(sign);
    if (signed(sign) !== signed(before)) this.playDefault();
    if (sign && sign.name === before?.name) return;
    this.form.reset();
    this.showHistory([]);
    say(this.line, "");
    // On a phone it lies below the search.
    if (document.activeElement === this.card) this.card.scrollIntoView({ block: "nearest" });
  }

  private describe(sign: Sign): void {
    const mayChange = this.role !== "visitor";
    const isRecorded = sign.variants.some((variant) => variant.takes.length);
    find("#sign-name").textContent = sign.name;
    find("#sign-english").textContent = notes(sign.name_sign && "Name sign", sign.english.join(", "));
    find<HTMLAnchorElement>("#add-take").href = pageLink("record", { name: sign.name });
    find("#withdraw").hidden = this.role !== "admin" || !isRecorded;
    find("#takes").hidden = !isRecorded;
    find("#english-box").hidden = !mayChange || !sign.variants.length;
    field(this.form, "english").defaultValue = sign.own_english.join(", "); // which leaves typed words alone
    showVariants(find("#variants"), sign, this.line, {
      changed: mayChange ? this.changed : null,
      play: (coming) => this.play(coming),
    });
    this.showTakes(sign);
  }

  private showTakes({ name, variants }: Sign): void {
    const takes = variants.flatMap((variant) =>
      variant.takes.map(({ id, hand }, index) => ({
        id,
        title: `${variantTitle(variant)}, take ${index + 1}`,
        note: notes(`${hand}-handed`, index === variant.takes.length - 1 && "the one that is signed"),
        role: this.role,
      })),
    );
    showItems(find("#takes .entries"), takes, ({ id, title, note, role }) =>
      entry(
        title,
        note,
        action(this.line, "Play", title, () => this.play(takeAnimation(id))),
        action(this.line, "As recorded", title, () => this.play(takeAnimation(id, false))),
        ...(role === "visitor" ? [] : [action(this.line, "Remove", title, () => this.remove(name, id))]),
        ...(role === "admin" ? [action(this.line, "Erase", title, () => this.erase(id), "danger")] : []),
      ),
    );
  }

  private showHistory(versions: Version[]): void {
    const play = (id: string) => this.play(takeAnimation(id));
    showHistory(find("#history"), versions, this.line, { restored: this.changed, play });
  }

  private playDefault(): void {
    const { sign } = this;
    this.nextAnimation();
    this.player.load(null);
    const first = defaultOf(sign);
    if (!sign || !first) return;
    const coming = variantAnimation(sign.name, first, sign.variants.indexOf(first));
    attempt(this.line, () => this.play(coming, !prefersStillness()));
  }

  private async play(coming: Promise<Animation>, play = true): Promise<void> {
    const signal = this.nextAnimation();
    const animation = await coming.finally(() => signal.throwIfAborted());
    this.player.load({ ...animation, signs: [] }, { play });
  }

  private async saveEnglish(): Promise<string> {
    if (!this.sign) return "";
    const english = field(this.form, "english");
    const typed = english.value;
    await changeStored(this.sign.name, { english: typed.split(",") });
    await this.changed();
    if (english.value === typed) this.form.reset();
    return "The English words are saved.";
  }

  private async remove(name: string, takeId: string): Promise<string> {
    await changeStored(name, { remove_take: takeId });
    await this.changed();
    return "The take is removed. It stays in the history.";
  }

  private async withdraw(): Promise<string> {
    const { sign } = this;
    if (!sign) return "";
    await call("DELETE", wordPath(sign.name));
    await this.changed();
    return `${sign.name} is withdrawn. Its history can bring it back.`;
  }

  private async erase(takeId: string): Promise<string> {
    if (!confirm("Erase this take for good? It cannot be brought back.")) return "";
    await call("DELETE", route("take", takeId));
    await this.changed();
    return "The take is erased.";
  }
}

function defaultOf(sign: Sign | null): Variant | undefined {
  return sign?.variants.find((variant) => !variant.hidden);
}

/** It changes whenever the figure would sign something else. */
function signed(sign: Sign | null): string {
  return JSON.stringify([sign?.name, defaultOf(sign)]);
}
