/** Status lines, and work that reports in one. */

import { isBusy } from "./api";
import { button, find, refocus } from "./dom";

type Work = () => Promise<unknown>;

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

/** Do some work, and put its failure in a status line, unless it was aborted. Work that gives a text says that. */
export async function attempt(line: HTMLElement, work: Work): Promise<void> {
  try {
    const outcome = await work();
    if (typeof outcome === "string") say(line, outcome);
  } catch (error) {
    if ((error as Error).name !== "AbortError") say(line, error);
  }
}

/** A button shows that it takes no second press until its work is done. Disabled, it would lose the focus. */
async function press(pressed: HTMLElement, line: HTMLElement, work: Work): Promise<void> {
  if (pressed.ariaDisabled) return;
  pressed.ariaDisabled = "true";
  const near = pressed.closest<HTMLElement>("[tabindex='-1']");
  await attempt(line, work);
  pressed.ariaDisabled = null;
  refocus(near);
}

export function onPress(pressed: HTMLElement, line: HTMLElement, work: Work): void {
  pressed.addEventListener("click", () => press(pressed, line, work));
}

export function onSubmit(form: HTMLElement, line: HTMLElement, work: Work): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(find("[type='submit']", form), line, work);
  });
}

/** A small button for some work. `what` tells a screen reader which of many it is. */
export function action(line: HTMLElement, text: string, what: string, work: Work, style = ""): HTMLElement {
  const made = button(`small ${style}`, () => press(made, line, work), text);
  made.setAttribute("aria-label", `${text}: ${what}`);
  return made;
}
