import { useEffect, useState, type DependencyList } from "react";

interface Polled<Value> {
  /** The last that was read. It outlasts a failed read. */
  value?: Value;
  error?: unknown;
  /** Reads now. Await it after a transaction, so that a button stays busy until its effect shows. */
  refresh: () => Promise<void>;
}

/** Keeps reading from the chain. An answer that a later one has overtaken is dropped. */
export function usePolled<Value>(
  read: () => Promise<Value>,
  everyMs: number,
  inputs: DependencyList,
): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>(unread);
  useEffect(() => {
    let [asked, shown] = [0, 0];
    const refresh = async (): Promise<void> => {
      const turn = ++asked;
      const outcome = await read().then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (turn < shown) return;
      shown = turn;
      setPolled((before) => ({ ...before, ...outcome, refresh }));
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const loop = (): void =>
      void refresh().then(() => {
        if (shown !== Infinity) timer = setTimeout(loop, everyMs);
      });
    loop();
    return () => {
      shown = Infinity;
      clearTimeout(timer);
      setPolled(unread);
    };
  }, inputs);
  return polled;
}

function unread<Value>(): Polled<Value> {
  return { refresh: () => Promise.resolve() };
}
