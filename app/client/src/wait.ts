/** Ends early, by rejecting, when `signal` aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason as Error);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

export interface Patience {
  forMs: number;
  /** Whether another attempt could go better. */
  on: (error: unknown) => boolean;
  signal?: AbortSignal | undefined;
}

/** Tries again, a little less often each time, and in the end throws the last error. */
export async function retry<T>(attempt: () => Promise<T>, patience: Patience): Promise<T> {
  const deadline = performance.now() + patience.forMs;
  for (let pause = 100; ; pause = Math.min(pause * 1.5, 1000)) {
    try {
      return await attempt();
    } catch (error) {
      if (!patience.on(error) || performance.now() > deadline) throw error;
    }
    await sleep(pause, patience.signal);
  }
}
