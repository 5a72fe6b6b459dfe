/** Waiting for work, and dropping it. */

/** It ends early if `signal` fires. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", () => resolve());
  });
}

/** Gives a signal for each new job, and aborts the job before it. */
export function newestOnly(): () => AbortSignal {
  let current: AbortController | undefined;
  return () => {
    current?.abort();
    current = new AbortController();
    return current.signal;
  };
}
