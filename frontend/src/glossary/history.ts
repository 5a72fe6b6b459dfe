/** The versions of a sign or of a word's choice, each of which can be restored. */

import { find, showItems } from "../lib/dom";
import { action } from "../lib/status";
import { counted, notes, when } from "../lib/wording";
import { call, get, route, type Variant } from "./calls";
import { entry } from "./lists";
import { variantTitle } from "./variants";

export interface Version {
  id: number;
  action: string;
  author: string;
  created_at: string;
  variants?: Variant[];
  signs?: string[] | null;
}

interface Watcher {
  restored(): Promise<unknown>;
  /** Play the take that a version signed. */
  play?(takeId: string): Promise<unknown>;
}

export function choiceText(signs: string[] | null): string {
  return signs === null ? "the usual sign" : signs.join(" ") || "fingerspelled";
}

/** Newest first. */
export async function versionsOf(
  subject: "sign" | "word",
  name: string,
  signal: AbortSignal,
): Promise<Version[]> {
  return (await get<{ versions: Version[] }>(route(`history/${subject}`, name), signal)).versions;
}

/** Fill a box's list. With no versions, the box is hidden. */
export function showHistory(
  box: HTMLElement,
  versions: Version[],
  line: HTMLElement,
  { restored, play }: Watcher,
): void {
  box.hidden = versions.length === 0;
  const items = versions.map((version, index) => ({ version, inUse: index === 0 }));
  showItems(find(".entries", box), items, ({ version, inUse }) => {
    const time = when(version.created_at);
    const take = version.variants?.[0]?.takes.at(-1);
    const restore = async () => {
      await call("POST", route("restore", version.id));
      await restored();
      return `The version of ${time} is restored.`;
    };
    return entry(
      `${version.action.replace(/^./, (letter) => letter.toUpperCase())}: ${stateText(version)}`,
      notes(time, version.author, inUse && "in use"),
      ...(take && play ? [action(line, "Play", `the version of ${time}`, () => play(take.id))] : []),
      ...(inUse ? [] : [action(line, "Restore", `the version of ${time}`, restore)]),
    );
  });
}

function stateText({ variants, signs = null }: Version): string {
  if (!variants) return choiceText(signs);
  const shown = variants.filter((variant) => !variant.hidden);
  const titles = shown.map((variant) => {
    return (
      variantTitle(variant) + (variant.takes.length ? ` (${counted(variant.takes.length, "take")})` : "")
    );
  });
  return titles.join(", ") || "no sign";
}
