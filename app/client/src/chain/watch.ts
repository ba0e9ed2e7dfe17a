import {
  createSolanaRpcSubscriptions,
  getBase64Encoder,
  type Address,
  type ReadonlyUint8Array,
} from "@solana/kit";
import { sleep } from "../wait";
import type { Chain } from "./chain";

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
  abortSignal: AbortSignal,
): Promise<void> {
  const socket = createSolanaRpcSubscriptions(chain.endpoint.ws);
  const subscribed = Promise.all(
    addresses.map((address) =>
      socket
        .accountNotifications(address, { encoding: "base64" })
        // A signal each, or Node warns of too many listeners on one.
        .subscribe({ abortSignal: AbortSignal.any([abortSignal]) }),
    ),
  );
  const streams = await Promise.race([subscribed, sleep(HANDSHAKE_MS, abortSignal)]);
  if (!streams) return;

  const read = async (): Promise<(ReadonlyUint8Array | null)[]> =>
    (await chain.read(addresses)).map((account) => account?.data ?? null);
  // Subscribing comes first and its news waits for the snapshot, so that nothing falls between.
  let latest: (ReadonlyUint8Array | null)[] = [];
  const ready = read().then((snapshot) => {
    abortSignal.throwIfAborted();
    latest = [...snapshot];
    watcher.onSnapshot(snapshot);
  });

  let heard = 0;
  const listen = async (stream: (typeof streams)[number], index: number): Promise<void> => {
    for await (const { value } of stream) {
      await ready;
      const data = getBase64Encoder().encode(value.data[0]);
      heard++;
      latest[index] = data;
      if (data.length > 0) watcher.onChange(index, data);
    }
  };
  const noticeSilence = async (): Promise<void> => {
    await ready;
    for (;;) {
      const before = heard;
      await sleep(QUIET_MS, abortSignal);
      if (heard !== before) continue;
      const current = await read();
      const hasChanged = current.some((data, at) => String(data) !== String(latest[at]));
      if (hasChanged && heard === before) return;
    }
  };
  await Promise.race([...streams.map(listen), noticeSilence()]);
}
