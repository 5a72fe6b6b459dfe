/** The glosses under the figure, as buttons. The one being signed is marked. */

import type { Span } from "../lib/animation";
import { button } from "../lib/dom";

const EARLY_SECONDS = 0.1;

export class GlossLine {
  private signs: Span[] = [];
  private current: Element | undefined;

  constructor(
    private list: HTMLElement,
    private chosen: (index: number) => void,
  ) {}

  show(signs: Span[]): void {
    this.signs = signs;
    this.list.hidden = !signs.length;
    const buttons = signs.map(({ gloss }, index) => button("small", () => this.chosen(index), gloss));
    // The spaces make the line read, and copy, as a sentence.
    this.list.replaceChildren(...buttons.flatMap((each) => [each, " "]));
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
