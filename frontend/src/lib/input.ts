/** Listening to fields and keys. */

const TYPING_MS = 150;

/** Call `use` with each chosen file, even the same one again. */
export function onFile(input: HTMLInputElement, use: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) use(file);
    input.value = "";
  });
}

/** Enter sends the field's form, and Shift+Enter starts a new line. */
export function submitOnEnter(field: HTMLTextAreaElement): void {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
}

/** Call `use` once typing has paused. Returns a function that calls off the wait. */
export function onTyping(input: HTMLElement, use: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(use, TYPING_MS);
  });
  return () => clearTimeout(timer);
}

/** Tab stops at one of a list's buttons, and the arrows, Home and End move among them. */
export function oneTabStop(list: HTMLElement): void {
  const stop = () => list.querySelector<HTMLElement>("[tabindex='0']");
  new MutationObserver((changes) => {
    for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (added instanceof HTMLElement) added.tabIndex = -1;
    }
    if (!stop()) list.firstElementChild?.setAttribute("tabindex", "0");
  }).observe(list, { childList: true });
  list.addEventListener("focusin", ({ target }) => {
    if (target === list) return;
    stop()?.setAttribute("tabindex", "-1");
    (target as HTMLElement).tabIndex = 0;
  });
  list.addEventListener("keydown", (event) => {
    const next = {
      ArrowLeft: stop()?.previousElementSibling,
      ArrowRight: stop()?.nextElementSibling,
      Home: list.firstElementChild,
      End: list.lastElementChild,
    }[event.key];
    if (!(next instanceof HTMLElement) || event.altKey || event.metaKey) return;
    event.preventDefault();
    next.focus();
  });
}
