/** The items of the glossary's lists and grids. */

import { Thumbnail } from "../figure/thumbnail";
import type { Animation } from "../lib/animation";
import { button, isPressed, make } from "../lib/dom";

type Content = Node | string;
export function gloss(name: string): HTMLElement {
  const made = make("strong", "gloss-name", name);
  made.translate = false;
  return made;
}

/** A line in a list: what it is, a note under that, and its buttons. */
export function entry(title: Content, note: string, ...buttons: Content[]): HTMLElement {
  const text = make("div", "entry-text", make("span", "", title), make("span", "muted", note));
  return make("li", "entry", text, make("div", "row", ...buttons));
}

/** A card in a grid of signs. Its picture plays when pressed, and loads when it comes into view. */
export function tile(what: string, load: () => Promise<Animation>, ...content: Content[]): HTMLElement {
  const canvas = document.createElement("canvas");
  const thumbnail = new Thumbnail(canvas);
  const picture = button("picture", () => play(!isPressed(picture)), canvas);
  function play(playing: boolean): void {
    picture.setAttribute("aria-pressed", String(playing));
    thumbnail.playing = playing;
  }
  picture.setAttribute("aria-label", `Play ${what}`);
  play(false);
  const watcher = new IntersectionObserver((changes) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    watcher.disconnect();
    load().then(
      (animation) => thumbnail.show(animation, isPressed(picture)),
      (error) => picture.replaceWith(make("p", "picture notice warning", error.message)),
    );
  });
  watcher.observe(picture);
  return make("li", "tile", picture, ...content);
}
