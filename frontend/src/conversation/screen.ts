/** Some English on a part of the page: signed by its figure, with numbers and spelled words in large text. */

import type { SignPlayer } from "../figure/player";
import { newestOnly } from "../lib/api";
import { find, make, say, working } from "../lib/dom";
import { exactWords, translate } from "../lib/signing";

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

  async show(text: string, { play = true } = {}): Promise<void> {
    const signal = this.clear();
    if (play) working(this.status, "Translating…");
    try {
      const { signs, animation } = await translate({ text }, signal);
      this.exact.replaceChildren(...exactWords(signs).map((word) => make("strong", "", word)));
      if (!play) return;
      this.player.load(animation);
      say(this.status, "");
    } catch (error) {
      if (play && !signal.aborted) say(this.status, error);
    }
  }
}
