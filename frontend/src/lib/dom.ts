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

/** A copy of a <template>'s one element. */
export function stamp(template: string): HTMLElement {
  return find<HTMLTemplateElement>(template).content.firstElementChild?.cloneNode(true) as HTMLElement;
}

export function isPressed(toggle: Element): boolean {
  return toggle.getAttribute("aria-pressed") === "true";
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function field(form: ParentNode, name: string): HTMLInputElement {
  return find<HTMLInputElement>(`[name="${name}"]`, form);
}

/** Open a dialog until it is closed. */
export function shown(dialog: HTMLDialogElement): Promise<void> {
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(), { once: true }));
}
