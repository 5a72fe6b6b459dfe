/** The key that publishes signs, kept in this browser. */

import { fromLink } from "./links";

const STORED = "signloom-key";

export function setKey(key: string | null): void {
  if (key) localStorage.setItem(STORED, key);
  else localStorage.removeItem(STORED);
}

export function hasKey(): boolean {
  return localStorage.getItem(STORED) !== null;
}

export function keyHeaders(): Record<string, string> {
  const key = localStorage.getItem(STORED);
  return key ? { Authorization: `Bearer ${key}` } : {};
}

/** A WebSocket can send no header, so the key goes in a subprotocol. */
export function keyProtocols(): string[] {
  const key = localStorage.getItem(STORED);
  return key ? ["signloom", `key.${hexadecimal(new TextEncoder().encode(key))}`] : [];
}

export function hexadecimal(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Take the key from a sign-in link, and take it out of the address bar and the history. */
export function adoptKeyFromLink(): void {
  const key = fromLink("key");
  if (!key) return;
  setKey(key);
  history.replaceState(null, "", location.pathname);
}

adoptKeyFromLink();
