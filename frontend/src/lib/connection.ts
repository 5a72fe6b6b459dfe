/** The banner that shows while calls wait for a server that is busy or gone. */

import { find } from "./dom";
import { pause } from "./timing";

const POLL_S = 2;
const GONE = "The server is not answering. Your work stays on this page while we try again.";

const banner = find("#connection");
const giveUp = find("#give-up");
const waiting = new Map<AbortController, string>();

function show(): void {
  banner.textContent = [...waiting.values()].at(-1) ?? "";
  giveUp.hidden = !waiting.size;
}

function isUp(): Promise<boolean> {
  return fetch("/api/health").then(
    (reply) => reply.status < 500,
    () => false,
  );
}

/** Resolves to whether to try again. `signal`, or the banner's button, says no. */
async function withBanner(
  message: string,
  wait: (stop: AbortSignal) => Promise<void>,
  signal?: AbortSignal | null,
): Promise<boolean> {
  const own = new AbortController();
  const stop = AbortSignal.any(signal ? [own.signal, signal] : [own.signal]);
  waiting.set(own, message);
  show();
  await wait(stop);
  waiting.delete(own);
  show();
  signal?.throwIfAborted();
  return !stop.aborted;
}

export function waitWhileBusy(
  message: string,
  seconds: number,
  signal?: AbortSignal | null,
): Promise<boolean> {
  return withBanner(
    `${message} This page tries again by itself.`,
    (stop) => pause(1000 * seconds, stop),
    signal,
  );
}

export function waitUntilBack(signal?: AbortSignal | null): Promise<boolean> {
  const poll = async (stop: AbortSignal) => {
    do await pause(1000 * POLL_S, stop);
    while (!stop.aborted && !(await isUp()));
  };
  return withBanner(GONE, poll, signal);
}

giveUp.addEventListener("click", () => {
  for (const each of waiting.keys()) each.abort();
});
