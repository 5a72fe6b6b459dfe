/** Runs <Account>: signing in and out. */

import { field, find } from "../lib/dom";
import { adoptKeyFromLink, hasKey, setKey } from "../lib/key";
import { fromLink } from "../lib/links";
import { attempt, onSubmit, say } from "../lib/status";
import { call } from "./calls";

export type Role = "visitor" | "signer" | "admin";

/** Calls `changed` once the role is known, and whenever it changes. */
export function watchAccount(changed: (role: Role) => void): void {
  const line = find("#account");
  const form = find<HTMLFormElement>("#sign-in");

  async function show(): Promise<string> {
    let role: Role = "visitor";
    find("#sign-in-box").hidden = hasKey();
    find("#sign-out").hidden = !hasKey();
    try {
      if (!hasKey()) return "You are a visitor. Your recordings wait for the admin to review them.";
      const key = await call<{ role: Role; label: string }>("GET", "/api/key");
      role = key.role;
      const owner = key.label === role ? "" : ` (${key.label})`;
      return `Signed in as ${role}${owner}. Your recordings are published at once.`;
    } finally {
      changed(role);
    }
  }

  function use(key: string | null): Promise<string> {
    setKey(key);
    form.reset();
    return show();
  }

  onSubmit(form, line, async () => {
    const typed = field(form, "key").value.trim();
    // A whole sign-in link may be pasted.
    const key = typed.split("#key=").at(-1) ?? "";
    if (!/^[!-~]+$/.test(key)) return say(line, new Error("That is not a key. Paste it again."));
    return use(key);
  });
  find("#sign-out").addEventListener("click", () => attempt(line, () => use(null)));
  addEventListener("hashchange", () => {
    if (!fromLink("key")) return;
    adoptKeyFromLink();
    attempt(line, show);
  });
  attempt(line, show);
}
