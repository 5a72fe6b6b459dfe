/** The running transcript. It lives in this tab's session storage, so a reload keeps it and closing ends it. */

import { button, find, make, save } from "../lib/dom";
import { copy, say } from "../lib/status";

export type Side = "signer" | "speaker";

export interface Line {
  side: Side;
  text: string;
  /** Milliseconds since 1970. */
  time: number;
}

export const NAMES: Record<Side, string> = { signer: "Signer", speaker: "Speaker" };
const STORED = "signloom-transcript";

function heading({ side, time }: Line): string {
  return `${NAMES[side]}, ${new Date(time).toLocaleTimeString([], { timeStyle: "short" })}`;
}

export class Transcript {
  private lines: Line[] = JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
  private box = find("#transcript");
  private list = find("#lines");
  private status = find('[role="status"]', this.box);

  /** `replay` is called with a line that is tapped, and with null when all are cleared. */
  constructor(private replay: (line: Line | null) => void) {
    const on = (name: string, act: () => void) =>
      find(`[name="${name}"]`, this.box).addEventListener("click", act);
    on("copy", () => copy(this.text, this.status));
    on("save", () => save(new Blob([this.text], { type: "text/plain;charset=utf-8" }), "conversation.txt"));
    on("clear", () => confirm("Clear the transcript? This cannot be undone.") && this.clear());
    this.show(this.lines);
  }

  add(side: Side, text: string): Line {
    const line = { side, text, time: Date.now() };
    this.lines.push(line);
    this.show([line]);
    sessionStorage.setItem(STORED, JSON.stringify(this.lines));
    return line;
  }

  private get text(): string {
    return this.lines.map((line) => `${heading(line)}: ${line.text}\n`).join("");
  }

  private clear(): void {
    this.lines = [];
    sessionStorage.removeItem(STORED);
    this.list.replaceChildren();
    this.show([]);
    this.replay(null);
  }

  private show(added: Line[]): void {
    for (const line of added) {
      const parts = [make("small", "", heading(line)), " ", make("span", "", line.text)];
      this.list.append(button(`line ${line.side}`, () => this.replay(line), ...parts));
    }
    this.list.scrollTop = this.list.scrollHeight;
    find<HTMLFieldSetElement>("fieldset", this.box).disabled = !this.lines.length;
    say(this.status, "");
  }
}
