/** Runs <Account>: signing in and out. */

import { failedWith } from "../lib/api";
import { field, find } from "../lib/dom";
import { adoptKeyFromLink, hasKey, setKey } from "../lib/key";
import { fromLink } from "../lib/links";
import { attempt, onPress, onSubmit, working } from "../lib/status";
import { newestOnly } from "../lib/timing";
import { get } from "./calls";

export type Role = "visitor" | "signer" | "admin";

/** Calls `changed` once the role is known, and whenever it changes. */
export function watchAccount(changed: (role: Role) => void): void {
  const line = find("#account");
  const form = find<HTMLFormElement>("#sign-in");
  const nextCheck = newestOnly();

  function showBox(): void {
    find("#sign-in-box").hidden = hasKey();
    find("#sign-out").hidden = !hasKey();
  }

  async function check(): Promise<string> {
    const signal = nextCheck();
    let role: Role = "visitor";
    showBox();
    try {
      if (!hasKey()) return "You are a visitor. Your recordings wait for the admin to review them.";
      working(line, "Checking your key…");
      const key = await get<{ role: Role; label: string }>("/api/key", signal);
      role = key.role;
      const owner = key.label === role ? "" : ` (${key.label})`;
      return `Signed in as ${role}${owner}. Your recordings are published at once.`;
    } catch (error) {
      // The server would refuse every call that carries it, on every page.
      if (failedWith(error, 401)) setKey(null);
      showBox();
      throw error;
    } finally {
      if (!signal.aborted) changed(role);
    }
  }

  function use(key: string | null): Promise<string> {
    setKey(key);
    form.reset();
    return check();
  }

  onSubmit(form, line, async () => {
    const typed = field(form, "key").value.trim();
    // A whole sign-in link may be pasted.
    const key = typed.split("#key=").at(-1) ?? "";
    if (!/^[!-~]+$/.test(key)) throw new Error("That is not a key. Paste it again.");
    return use(key);
  });
  onPress(find("#sign-out"), line, () => use(null));
  addEventListener("hashchange", () => {
    if (!fromLink("key")) return;
    adoptKeyFromLink();
    attempt(line, check);
  });
  attempt(line, check);
}
