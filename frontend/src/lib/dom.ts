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
