/** The card of /glossary that shows one sign: its variants, takes and history. */

import type { SignPlayer } from "../figure/player";
import type { Animation } from "../lib/animation";
import { wordPath } from "../lib/api";
import { field, find, prefersStillness } from "../lib/dom";
import { pageLink } from "../lib/links";
import { action, attempt, onSubmit } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { notes } from "../lib/wording";
import type { Role } from "./account";
import { call, route, type Sign, takeAnimation } from "./calls";
import { historyEntries } from "./history";
import { entry } from "./lists";
import { changeStored, variantAnimation, variantTiles, variantTitle } from "./variants";

export class SignView {
  role: Role = "visitor";
  private sign: Sign | null = null;
  private line = find("#sign-status");
  private player = find<SignPlayer>("#sign sign-player");
  private nextSign = newestOnly();

  /** `changed` is called after each change to the glossary. */
  constructor(private changed: () => void) {
    const form = find("#english");
    onSubmit(form, this.line, () =>
      this.change({ english: field(form, "english").value.split(",") }, "The English words are saved."),
    );
    find("#withdraw").addEventListener("click", () => attempt(this.line, () => this.withdraw()));
  }

  /** Null empties the card. */
  open(name: string | null): Promise<void> {
    return attempt(this.line, async () => {
      const signal = this.nextSign();
      try {
        await this.show(name ? await call<Sign>("GET", route("sign", name), undefined, signal) : null);
      } catch (error) {
        if (!signal.aborted) await this.show(null);
        throw error;
      }
      return "";
    });
  }

  private async show(sign: Sign | null): Promise<void> {
    this.sign = sign;
    find("#no-sign").hidden = sign !== null;
    find("#one-sign").hidden = sign === null;
    this.player.load(null);
    if (!sign) return;
    const mayChange = this.role !== "visitor";
    const isRecorded = sign.variants.some((variant) => variant.takes.length);
    find("#sign-name").textContent = sign.name;
    find("#sign-english").textContent = notes(sign.name_sign && "Name sign", sign.english.join(", "));
    find<HTMLAnchorElement>("#add-take").href = pageLink("record", { name: sign.name });
    find("#withdraw").hidden = this.role !== "admin" || !isRecorded;
    find("#takes").hidden = !isRecorded;
    find("#english-box").hidden = !mayChange || !sign.variants.length;
    find("#history").hidden = true;
    field(find("#english"), "english").value = sign.own_english.join(", ");
    this.showVariants(sign, mayChange);
    find("#takes .entries").replaceChildren(...this.takeEntries(sign, mayChange));
    const first = sign.variants.find((variant) => !variant.hidden);
    const playing = first && this.play(sign, variantAnimation(sign, first), !prefersStillness());
    await Promise.all([playing, mayChange && this.showHistory(sign)]);
  }

  private showVariants(sign: Sign, mayChange: boolean): void {
    const tiles = variantTiles(sign, this.line, mayChange ? (newer) => this.updated(newer) : undefined);
    sign.variants.forEach((variant, index) => {
      const play = () => attempt(this.line, () => this.play(sign, variantAnimation(sign, variant)));
      find(".picture", tiles[index]).addEventListener("click", play);
    });
    find("#variants").replaceChildren(...tiles);
  }

  private takeEntries(sign: Sign, mayChange: boolean): HTMLElement[] {
    return sign.variants.flatMap((variant) =>
      variant.takes.map(({ id, hand }, index) => {
        const title = `${variantTitle(variant)}, take ${index + 1}`;
        const remove = () =>
          this.change({ remove_take: id }, "The take is removed. It stays in the history.");
        const erase = () => this.erase(sign, id);
        return entry(
          title,
          notes(`${hand}-handed`, index === variant.takes.length - 1 && "the one that is signed"),
          action(this.line, "Play", title, () => this.play(sign, takeAnimation(id))),
          action(this.line, "As recorded", title, () => this.play(sign, takeAnimation(id, false))),
          ...(mayChange ? [action(this.line, "Remove", title, remove)] : []),
          ...(this.role === "admin" ? [action(this.line, "Erase", title, erase, "danger")] : []),
        );
      }),
    );
  }

  private async showHistory(sign: Sign): Promise<void> {
    const entries = await historyEntries("sign", sign.name, this.line, {
      restored: () => this.reload(sign),
      play: (id) => this.play(sign, takeAnimation(id)),
    });
    if (sign !== this.sign) return;
    find("#history").hidden = entries.length === 0;
    find("#history .entries").replaceChildren(...entries);
  }

  private async play(sign: Sign, coming: Promise<Animation>, play = true): Promise<void> {
    const animation = await coming;
    if (sign === this.sign) this.player.load({ ...animation, signs: [] }, { play });
  }

  private async change(change: object, outcome: string): Promise<string> {
    if (this.sign) await this.updated(await changeStored(this.sign, change));
    return outcome;
  }

  private async withdraw(): Promise<string> {
    const { sign } = this;
    if (!sign) return "";
    await call("DELETE", wordPath(sign.name));
    await this.reload(sign);
    return `${sign.name} is withdrawn. Its history can bring it back.`;
  }

  private async erase(sign: Sign, takeId: string): Promise<string> {
    if (!confirm("Erase this take for good? It cannot be brought back.")) return "";
    await call("DELETE", route("take", takeId));
    this.changed();
    await this.open(sign.name);
    return "The take is erased.";
  }

  private async reload(sign: Sign): Promise<void> {
    await this.updated(await call<Sign>("GET", route("sign", sign.name)));
  }

  private updated(sign: Sign): Promise<void> {
    this.changed();
    return this.show(sign);
  }
}
