/** Small helpers for pages. */

const BUSY = 503;

export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Strings become text nodes, never markup. */
export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Put a message, or a caught error, in a status line. */
export function say(line: HTMLElement, message: unknown): void {
  line.textContent = message instanceof Error ? message.message : String(message);
  line.classList.remove("busy");
  line.classList.toggle("error", message instanceof Error);
  line.classList.toggle("warning", message instanceof Error && message.cause === BUSY);
}

/** Say in a status line that work is going on. */
export function working(line: HTMLElement, message: string): void {
  say(line, message);
  line.classList.add("busy");
}

export function button(className: string, press: () => void, ...children: (Node | string)[]): HTMLElement {
  const made = make("button", className, ...children);
  made.setAttribute("type", "button");
  made.addEventListener("click", press);
  return made;
}

/** Hand a file to the browser's downloads. */
export function save(content: Blob, download: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Call `use` with each chosen file, even the same one again. */
export function onFile(input: HTMLInputElement, use: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) use(file);
    input.value = "";
  });
}

/** A copy of a <template>'s one element. */
export function stamp(template: string): HTMLElement {
  return find<HTMLTemplateElement>(template).content.firstElementChild?.cloneNode(true) as HTMLElement;
}

export function isPressed(toggle: Element): boolean {
  return toggle.getAttribute("aria-pressed") === "true";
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

/** Enter sends the field's form, and Shift+Enter starts a new line. */
export function submitOnEnter(field: HTMLTextAreaElement): void {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
