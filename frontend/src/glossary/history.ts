/** The versions of a sign or of a word's choice, each of which can be restored. */

import { action } from "../lib/status";
import { counted, notes, when } from "../lib/wording";
import { call, route, type Variant } from "./calls";
import { entry } from "./lists";
import { variantTitle } from "./variants";

interface Version {
  id: number;
  action: string;
  author: string;
  created_at: string;
  variants?: Variant[];
  signs?: string[] | null;
}

export interface Watcher {
  restored(): Promise<unknown>;
  /** Play the take that a version signed. */
  play?(takeId: string): Promise<unknown>;
}

export function choiceText(signs: string[] | null): string {
  return signs === null ? "the usual sign" : signs.join(" ") || "fingerspelled";
}

export async function historyEntries(
  subject: "sign" | "word",
  name: string,
  line: HTMLElement,
  { restored, play }: Watcher,
): Promise<HTMLElement[]> {
  const { versions } = await call<{ versions: Version[] }>("GET", route(`history/${subject}`, name));
  return versions.map((version, index) => {
    const time = when(version.created_at);
    const take = version.variants?.[0]?.takes.at(-1);
    const restore = async () => {
      await call("POST", route("restore", version.id));
      await restored();
      return `The version of ${time} is restored.`;
    };
    return entry(
      `${version.action.replace(/^./, (letter) => letter.toUpperCase())}: ${stateText(version)}`,
      notes(time, version.author, index === 0 && "in use"),
      ...(take && play ? [action(line, "Play", `the version of ${time}`, () => play(take.id))] : []),
      ...(index ? [action(line, "Restore", `the version of ${time}`, restore)] : []),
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
