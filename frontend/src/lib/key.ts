/** The key that publishes signs, kept in this browser. */

const STORED = "signloom-key";

/** Take the key from a sign-in link, and take it out of the address bar and the history. */
export function adoptKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  setKey(key);
  history.replaceState(null, "", location.pathname);
}

export function setKey(key: string | null): void {
  if (key) localStorage.setItem(STORED, key);
  else localStorage.removeItem(STORED);
}

export function keyHeaders(): Record<string, string> {
  const key = localStorage.getItem(STORED);
  return key ? { Authorization: `Bearer ${key}` } : {};
}
