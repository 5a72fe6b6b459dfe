/** Small helpers for pages. */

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
  line.classList.toggle("error", message instanceof Error);
}

/** Call `use` with each chosen file, even the same one again. */
export function onFile(input: HTMLInputElement, use: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) use(file);
    input.value = "";
  });
}
