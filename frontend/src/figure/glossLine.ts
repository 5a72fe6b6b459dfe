/** The glosses under the figure, as buttons. The one being signed is marked. */

import type { Span } from "../lib/animation";
import { button } from "../lib/dom";
import { oneTabStop } from "../lib/input";

const EARLY_SECONDS = 0.1;

export class GlossLine {
  private signs: Span[] = [];
  private current: Element | undefined;

  constructor(
    private list: HTMLElement,
    private chosen: (index: number) => void,
  ) {
    oneTabStop(list);
  }

  show(signs: Span[]): void {
    this.signs = signs;
    this.list.replaceChildren();
    this.catchUp();
  }

  /** Show the signs that have been added since. */
  catchUp(): void {
    const first = this.list.childElementCount;
    const buttons = this.signs
      .slice(first)
      .map(({ gloss }, index) => button("small", () => this.chosen(first + index), gloss));
    // The spaces make the line read, and copy, as a sentence.
    this.list.append(...buttons.flatMap((each) => [each, " "]));
    this.list.hidden = !this.signs.length;
  }

  follow(seconds: number): void {
    const index = this.signs.findLastIndex(({ start }) => start - EARLY_SECONDS <= seconds);
    const signed = this.list.children[index];
    if (signed === this.current) return;
    this.current?.removeAttribute("aria-current");
    signed?.setAttribute("aria-current", "true");
    this.current = signed;
    if (signed instanceof HTMLElement) {
      this.list.scrollTop = signed.offsetTop - (this.list.clientHeight - signed.offsetHeight) / 2;
    }
  }
}
