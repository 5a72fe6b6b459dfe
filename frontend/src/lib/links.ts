/** Values in an address's fragment, which browsers do not send, so that it reaches no log. */

/** The address of /record or /glossary with something filled in. */
export function pageLink(page: string, values: Record<string, string>): string {
  return `/${page}#${new URLSearchParams(values)}`;
}

export function fromLink(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}
