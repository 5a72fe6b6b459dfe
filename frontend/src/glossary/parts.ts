/** Pieces that the glossary's pages and dialogs share. */

import { Thumbnail } from "../figure/thumbnail";
import type { Animation } from "../lib/animation";
import { button, find, isPressed, make, say } from "../lib/dom";

type Content = Node | string;
export type Work = () => Promise<unknown>;

const running = new WeakSet<Work>();

/** Do some work, once at a time, and put its failure in a status line. Work that gives a text says that. */
export async function attempt(line: HTMLElement, work: Work): Promise<void> {
  if (running.has(work)) return;
  running.add(work);
  const near = document.activeElement?.closest<HTMLElement>("[tabindex='-1']");
  try {
    const outcome = await work();
    if (typeof outcome === "string") say(line, outcome);
  } catch (error) {
    if ((error as Error).name !== "AbortError") say(line, error);
  }
  running.delete(work);
  // The button that was pressed may have been drawn again.
  if (document.activeElement === document.body) near?.focus({ preventScroll: true });
}

/** A small button for some work. `what` tells a screen reader which of many it is. */
export function action(line: HTMLElement, text: string, what: string, work: Work, style = ""): HTMLElement {
  const made = button(`small ${style}`, () => attempt(line, work), text);
  made.setAttribute("aria-label", `${text}: ${what}`);
  return made;
}

export function onSubmit(form: HTMLElement, line: HTMLElement, work: Work): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(line, work);
  });
}

export function field(form: ParentNode, name: string): HTMLInputElement {
  return find<HTMLInputElement>(`[name="${name}"]`, form);
}

/** Call `use` once typing has paused. Returns a function that calls off the wait. */
export function onTyping(input: HTMLElement, use: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(use, 150);
  });
  return () => clearTimeout(timer);
}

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

export function when(time: string): string {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

export function notes(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** The address of /record or /glossary with something filled in. A fragment reaches no log. */
export function pageLink(page: string, values: Record<string, string>): string {
  return `/${page}#${new URLSearchParams(values)}`;
}

export function fromLink(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** Open a dialog until it is closed. */
export function shown(dialog: HTMLDialogElement): Promise<void> {
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(), { once: true }));
}
