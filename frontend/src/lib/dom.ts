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

const drawnFrom = new WeakMap<Element, string>();

/**
 * Fill a list. An item whose `looks` are the same as before, as JSON, keeps its element, and with that the
 * focus, a press that has begun and a picture that plays.
 */
export function showItems<Item>(
  list: Element,
  items: Item[],
  draw: (item: Item) => Element,
  looks = (item: Item): unknown => item,
): void {
  const spare = new Map([...list.children].map((child) => [drawnFrom.get(child), child]));
  const wanted = items.map((item) => {
    const key = JSON.stringify(looks(item));
    const element = spare.get(key) ?? draw(item);
    spare.delete(key);
    drawnFrom.set(element, key);
    return element;
  });
  const kept = new Set(wanted);
  for (const child of [...list.children]) if (!kept.has(child)) child.remove();
  let place = list.firstElementChild;
  for (const element of wanted) {
    if (element === place) place = place.nextElementSibling;
    else list.insertBefore(element, place);
  }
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

/** For when what had the focus has been drawn again. The focus stays wherever the user has taken it since. */
export function refocus(element: HTMLElement | null | undefined): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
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
