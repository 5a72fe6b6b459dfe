/** Status lines, and work that reports in one. */

import { isBusy } from "./api";
import { button } from "./dom";

type Work = () => Promise<unknown>;

const running = new WeakSet<Work>();

/** Put a message, or a caught error, in a status line. */
export function say(line: HTMLElement, message: unknown): void {
  line.textContent = message instanceof Error ? message.message : String(message);
  line.classList.remove("busy");
  line.classList.toggle("error", message instanceof Error);
  line.classList.toggle("warning", isBusy(message));
}

/** Say in a status line that work is going on. */
export function working(line: HTMLElement, message: string): void {
  say(line, message);
  line.classList.add("busy");
}

/** Put text on the clipboard, and say in a status line how that went. */
export async function copy(text: string, line: HTMLElement, done = "Copied."): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(line, done);
  } catch {
    say(line, new Error("The browser does not let this page copy. Select the text and copy it yourself."));
  }
}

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
