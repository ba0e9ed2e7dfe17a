// The least that a client can do, so that the rollup and not this process is what gets measured.

import { once } from "node:events";
import { Agent, request } from "node:http";
import * as kit from "@solana/kit";
import { WebSocket } from "ws";
import { signTransaction, type Rollup } from "@cube3d/client";

const call = (id: number, method: string, ...params: unknown[]) =>
  JSON.stringify({ jsonrpc: "2.0", id, method, params: [...params, { encoding: "base64" }] });

export async function openWire({ rpc, endpoint }: Rollup) {
  const agent = new Agent({ keepAlive: true });
  const sockets: WebSocket[] = [];
  const { value: lifetime } = await rpc.getLatestBlockhash().send();
  return {
    /** Signs now, and returns what sends it. */
    async prepare(key: kit.TransactionSigner, instruction: kit.Instruction) {
      const signed = await signTransaction(key, [instruction], lifetime);
      const body = call(1, "sendTransaction", kit.getBase64EncodedWireTransaction(signed));
      const options = { agent, method: "POST", headers: { "content-type": "application/json" } };
      // A transaction that fails shows as a notification that never comes.
      return () =>
        void request(endpoint.http, options, (response) => response.resume())
          .on("error", () => undefined)
          .end(body);
    },

    /** One socket that hears of all of `addresses`, and decodes only the first. */
    async listen(addresses: kit.Address[], onChange: (data: Uint8Array) => void) {
      const socket = new WebSocket(endpoint.ws);
      sockets.push(socket);
      await once(socket, "open");
      const ids: number[] = [];
      for (const address of addresses) {
        socket.send(call(ids.length, "accountSubscribe", address));
        ids.push(JSON.parse(String((await once(socket, "message"))[0])).result);
      }
      const marker = Buffer.from(`"subscription":${ids[0]}}`);
      socket.on("message", (message: Buffer) => {
        if (!message.includes(marker)) return;
        onChange(Buffer.from(JSON.parse(String(message)).params.result.value.data[0], "base64"));
      });
    },

    close() {
      sockets.forEach((socket) => socket.terminate());
      agent.destroy();
    },
  };
}

export type Wire = Awaited<ReturnType<typeof openWire>>;
