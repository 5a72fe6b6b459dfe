/** A sign's variants as tiles, on which a key holder chooses the default or hides one. */

import type { Animation } from "../lib/animation";
import { wordPath } from "../lib/api";
import { find, make, showItems } from "../lib/dom";
import { action, attempt } from "../lib/status";
import { counted, notes } from "../lib/wording";
import { call, callForAnimation, route, type Sign, takeAnimation, type Variant } from "./calls";
import { tile } from "./lists";

export function variantTitle(variant: Variant): string {
  if (variant.origin === "recorded") return variant.label || "Recorded";
  return `Starter ${variant.id.split(".").at(-1)}`;
}

/** `place` is the variant's index among the sign's. */
export async function variantAnimation(name: string, variant: Variant, place: number): Promise<Animation> {
  const take = variant.takes.at(-1);
  if (take) return takeAnimation(take.id);
  if (variant.hidden) throw new Error("Show this variant to play it.");
  return callForAnimation("GET", `${wordPath(name)}?variant=${place + 1}`);
}

export function changeStored(name: string, change: object): Promise<unknown> {
  return call("PATCH", route("sign", name), change);
}

interface Watcher {
  /** Without it, the tiles have no buttons. */
  changed: (() => Promise<unknown>) | null;
  /** A picture was pressed. */
  play?(animation: Promise<Animation>): Promise<unknown>;
}

export function showVariants(
  list: HTMLElement,
  sign: Sign | null,
  line: HTMLElement,
  { changed, play }: Watcher,
): void {
  const items = sign?.variants.map((variant, place) => ({
    name: sign.name,
    variant,
    place,
    mayChange: !!changed,
  }));
  showItems(list, items ?? [], ({ name, variant, place, mayChange }) => {
    const title = variantTitle(variant);
    const isDefault = place === 0 && !variant.hidden;
    const offer = (text: string, change: string, outcome: string) =>
      action(line, text, title, async () => {
        await changeStored(name, { [change]: variant.id });
        await changed?.();
        return `${title} is ${outcome}.`;
      });
    const buttons = [
      ...(isDefault || variant.hidden ? [] : [offer("Make default", "default", "the default")]),
      variant.hidden ? offer("Show", "show", "shown") : offer("Hide", "hide", "hidden"),
    ];
    const kind = variant.takes.length ? counted(variant.takes.length, "take") : variant.origin;
    const load = () => variantAnimation(name, variant, place);
    const made = tile(
      title,
      load,
      make("strong", "", title),
      make("span", "muted", notes(isDefault && "default", variant.hidden && "hidden", kind)),
      make("div", "row", ...(mayChange ? buttons : [])),
    );
    if (play) find(".picture", made).addEventListener("click", () => attempt(line, () => play(load())));
    return made;
  });
}
