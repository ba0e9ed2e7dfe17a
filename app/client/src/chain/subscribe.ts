// Kit's socket without the layers above it, which cost several times as much for each notification.
// A match of ten sends hundreds a second.

import type { Address } from "@solana/kit";
import { createWebSocketChannel } from "@solana/rpc-subscriptions-channel-websocket";

const SEND_BUFFER_BYTES = 2 ** 17;

type Message =
  | { id: number; result?: number }
  | { params: { subscription: number; result: { value: { data: [string] } } } };

export interface Subscriber {
  /** All the accounts are now followed. */
  onReady(): void;
  onData(index: number, base64: string): void;
}

/** Follows `addresses` on one socket. Rejects when that breaks, or `signal` aborts. */
export async function subscribe(
  url: string,
  addresses: readonly Address[],
  subscriber: Subscriber,
  signal: AbortSignal,
): Promise<never> {
  const sendBufferHighWatermark = SEND_BUFFER_BYTES;
  const channel = await createWebSocketChannel({ url, signal, sendBufferHighWatermark });
  const indexOf = new Map<number, number>();
  const receive = (message: Message): void => {
    if ("params" in message) {
      const { subscription, result } = message.params;
      const index = indexOf.get(subscription);
      if (index !== undefined) subscriber.onData(index, result.value.data[0]);
    } else if (message.result === undefined) {
      throw new Error("The subscription was refused");
    } else if (indexOf.set(message.result, message.id).size === addresses.length) {
      subscriber.onReady();
    }
  };

  return new Promise((_, reject) => {
    const onMessage = (text: string): void => {
      try {
        receive(JSON.parse(text) as Message);
      } catch (error) {
        reject(new Error("A notification could not be used", { cause: error }));
      }
    };
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    channel.on("error", reject, { signal });
    channel.on("message", onMessage, { signal });
    for (const [id, address] of addresses.entries()) {
      const params = [address, { encoding: "base64", commitment: "confirmed" }];
      const call = { jsonrpc: "2.0", id, method: "accountSubscribe", params };
      channel.send(JSON.stringify(call)).catch(reject);
    }
  });
}
