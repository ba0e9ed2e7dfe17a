import type { Address, ReadonlyUint8Array } from "@solana/kit";
import { fromBase64 } from "../base64";
import { sleep } from "../wait";
import type { Chain } from "./chain";
import { subscribe, type Subscriber } from "./subscribe";

export interface Watcher {
  /** The accounts as they are, on connecting and reconnecting. It overrules all that came before. */
  onSnapshot(data: (ReadonlyUint8Array | null)[]): void;
  /** Notifications may repeat and come out of order. */
  onChange(index: number, data: ReadonlyUint8Array): void;
  onDisconnect(): void;
}

/** After this long without a notification, the socket is checked against a plain read. */
const QUIET_MS = 1000;
const HANDSHAKE_MS = 5000;
const RECONNECT_MS = 250;

/** Follows accounts until `signal` aborts, through sockets that close or go silent. */
export async function watchAccounts(
  chain: Chain,
  addresses: readonly Address[],
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const socket = new AbortController();
    const until = AbortSignal.any([signal, socket.signal]);
    const onSnapshot: Watcher["onSnapshot"] = (data) => {
      failures = 0;
      watcher.onSnapshot(data);
    };
    // Whatever went wrong, the remedy is the same.
    await follow(chain, addresses, { ...watcher, onSnapshot }, until).catch(() => undefined);
    socket.abort();
    watcher.onDisconnect();
    await sleep(RECONNECT_MS * Math.min(failures, 8), signal).catch(() => undefined);
  }
}

/** Settles when this socket is of no more use. */
async function follow(
  chain: Chain,
  addresses: readonly Address[],
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  let latest: (ReadonlyUint8Array | null)[] = [];
  const lastTexts: string[] = [];
  let heard = 0;
  const deliver = (index: number, text: string): void => {
    heard++;
    // A rollup also notifies of the accounts that a transaction only read.
    if (text === lastTexts[index]) return;
    lastTexts[index] = text;
    const data = (latest[index] = fromBase64(text));
    if (data.length > 0) watcher.onChange(index, data);
  };

  // Subscribing comes first and its news waits for the snapshot, so that nothing falls between.
  const early: Parameters<typeof deliver>[] = [];
  const subscriber: Subscriber = {
    onReady: () => undefined,
    onData: (...news) => early.push(news),
  };
  const subscribed = new Promise<true>((resolve) => (subscriber.onReady = () => resolve(true)));
  const broken = subscribe(chain.endpoint.ws, addresses, subscriber, signal);
  if (!(await Promise.race([subscribed, broken, sleep(HANDSHAKE_MS, signal)]))) return;

  const read = async (): Promise<(ReadonlyUint8Array | null)[]> =>
    (await chain.read(addresses)).map((account) => account?.data ?? null);
  const snapshot = await Promise.race([read(), broken]);
  latest = [...snapshot];
  watcher.onSnapshot(snapshot);
  for (const news of early) deliver(...news);
  subscriber.onData = deliver;

  for (;;) {
    const before = heard;
    await Promise.race([sleep(QUIET_MS, signal), broken]);
    if (heard !== before) continue;
    const current = await Promise.race([read(), broken]);
    const hasChanged = current.some((data, at) => String(data) !== String(latest[at]));
    if (hasChanged && heard === before) return;
  }
}
