/** Some English on a part of the page: signed by its figure, with numbers and spelled words in large text. */

import type { SignPlayer } from "../figure/player";
import { find, make } from "../lib/dom";
import { attempt, say, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { glossingOf, type Term } from "../signing/calls";
import { perform } from "../signing/performance";
import { exactWords } from "../signing/terms";

export class Screen {
  readonly player: SignPlayer;
  private exact: HTMLElement;
  private translating = newestOnly();

  constructor(
    part: HTMLElement,
    private status: HTMLElement,
  ) {
    this.player = find<SignPlayer>("sign-player", part);
    this.exact = find(".exact", part);
  }

  clear(): AbortSignal {
    this.player.load(null);
    this.exact.replaceChildren();
    say(this.status, "");
    return this.translating();
  }

  sign(text: string): Promise<void> {
    const signal = this.clear();
    working(this.status, "Translating…");
    return attempt(this.status, async () => {
      const terms: Term[] = [];
      for await (const { signs } of perform(this.player, { text }, signal)) {
        terms.push(...signs);
        this.enlarge(terms);
      }
      return "";
    });
  }

  /** Without the figure. The text itself is on the page, so a failure here loses nothing. */
  show(text: string): void {
    glossingOf({ text }, this.clear()).then(
      ({ signs }) => this.enlarge(signs),
      () => {},
    );
  }

  private enlarge(signs: Term[]): void {
    this.exact.replaceChildren(...exactWords(signs).map((word) => make("strong", "", word)));
  }
}
