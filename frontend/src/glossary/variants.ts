/** A sign's variants as tiles, on which a key holder chooses the default or hides one. */

import type { Animation } from "../lib/animation";
import { wordPath } from "../lib/api";
import { make } from "../lib/dom";
import { action } from "../lib/status";
import { counted, notes } from "../lib/wording";
import { call, callForAnimation, route, type Sign, takeAnimation, type Variant } from "./calls";
import { tile } from "./lists";

export function variantTitle(variant: Variant): string {
  if (variant.origin === "recorded") return variant.label || "Recorded";
  return `Starter ${variant.id.split(".").at(-1)}`;
}

export async function variantAnimation(sign: Sign, variant: Variant): Promise<Animation> {
  const take = variant.takes.at(-1);
  if (take) return takeAnimation(take.id);
  if (variant.hidden) throw new Error("Show this variant to play it.");
  return callForAnimation("GET", `${wordPath(sign.name)}?variant=${sign.variants.indexOf(variant) + 1}`);
}

export function changeStored(sign: Sign, change: object): Promise<Sign> {
  return call("PATCH", route("sign", sign.name), change);
}

/** Without `changed`, the tiles have no buttons. */
export function variantTiles(
  sign: Sign,
  line: HTMLElement,
  changed?: (sign: Sign) => unknown,
): HTMLElement[] {
  return sign.variants.map((variant, index) => {
    const title = variantTitle(variant);
    const isDefault = index === 0 && !variant.hidden;
    const offer = (text: string, change: string, outcome: string) =>
      action(line, text, title, async () => {
        await changed?.(await changeStored(sign, { [change]: variant.id }));
        return `${title} is ${outcome}.`;
      });
    const buttons = [
      ...(isDefault || variant.hidden ? [] : [offer("Make default", "default", "the default")]),
      variant.hidden ? offer("Show", "show", "shown") : offer("Hide", "hide", "hidden"),
    ];
    const kind = variant.takes.length ? counted(variant.takes.length, "take") : variant.origin;
    return tile(
      title,
      () => variantAnimation(sign, variant),
      make("strong", "", title),
      make("span", "muted", notes(isDefault && "default", variant.hidden && "hidden", kind)),
      make("div", "row", ...(changed ? buttons : [])),
    );
  });
}
