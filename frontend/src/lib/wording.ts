/** Times and numbers, as the pages write them. */

export function when(time: string): string {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

export function notes(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function percent(confidence: number): string {
  return confidence < 0.01 ? "<1%" : `${Math.round(confidence * 100)}%`;
}
