/** The glosses under the figure, as buttons. The one being signed is marked. */

import type { Span } from "../lib/animation";
import { make } from "../lib/dom";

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
    const buttons = signs.map(({ gloss }, index) => {
      const button = make("button", "", gloss);
      button.setAttribute("type", "button");
      button.addEventListener("click", () => this.chosen(index));
      return button;
    });
    // The spaces make the line read, and copy, as a sentence.
    this.list.replaceChildren(...buttons.flatMap((button) => [button, " "]));
  }

  follow(seconds: number): void {
    const index = this.signs.findLastIndex(({ start }) => start - EARLY_SECONDS <= seconds);
    const button = this.list.children[index];
    if (button === this.current) return;
    this.current?.removeAttribute("aria-current");
    button?.setAttribute("aria-current", "true");
    this.current = button;
    if (button instanceof HTMLElement) {
      this.list.scrollTop = button.offsetTop - (this.list.clientHeight - button.offsetHeight) / 2;
    }
  }
}
