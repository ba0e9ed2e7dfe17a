import { createKeyPairSignerFromPrivateKeyBytes, type Address } from "@solana/kit";
import { createHash } from "node:crypto";
import { expect, vi } from "vitest";
import * as client from "@cube3d/client";
import { startLocalnet } from "../support/localnet";

export const FUNDS = 1_000_000_000n;

/** Fresh chains, reached through the gateway as a page reaches them, so that its policy applies. */
export async function startArcade() {
  const net = await startLocalnet({ page: true });
  const chains = await client.connect(client.gatewayNetwork(net.pageUrl));

  /** The same for the same name. It counts its approvals. */
  async function newWallet(name: string) {
    const seed = createHash("sha256").update(name).digest();
    const { address, signTransactions } = await createKeyPairSignerFromPrivateKeyBytes(seed);
    await chains.fund(address, FUNDS);
    return { address, signTransactions: vi.fn(signTransactions) };
  }
  type Wallet = Awaited<ReturnType<typeof newWallet>>;

  return {
    chains,
    newWallet,
    stop: net.stop,
    enter: (wallet: Wallet, ticket: client.Ticket, options: client.JoinOptions = {}) =>
      client.join(chains, ticket, { wallet, entrance: client.rankedEntrance(chains), ...options }),
    membership: ({ address }: { address: Address }) => client.readMembership(chains, address),
    balance: ({ address }: { address: Address }) => chains.l1.balance(address),
    /** Writes one of the arcade's accounts by L1's own back door, which the gateway keeps shut. */
    async plant(address: Address, data: Iterable<number>) {
      const [owner, hex] = [client.PROGRAMS.arcade, Buffer.from([...data]).toString("hex")];
      const params = [address, { owner, data: hex, lamports: Number(FUNDS / 100n) }];
      const response = await fetch(net.network.l1.http, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "surfnet_setAccount", params }),
      });
      expect(await response.json()).not.toHaveProperty("error");
    },
  };
}

export type Arcade = Awaited<ReturnType<typeof startArcade>>;
export type Wallet = Awaited<ReturnType<Arcade["newWallet"]>>;

export function refusal(name: client.ErrorName, attempt: Promise<unknown>) {
  return expect(attempt).rejects.toMatchObject({ name });
}

/** For each request that `read` makes, its method and the sizes of the accounts in the answer. */
export async function traffic<T>(read: () => Promise<T>) {
  const spy = vi.spyOn(globalThis, "fetch");
  const [result, calls] = [await read(), [...spy.mock.calls]];
  spy.mockRestore();
  const requests = calls.map(async ([url, request]) => {
    const { result } = await (await fetch(url, { ...request, signal: null })).json();
    const accounts: { account?: { data: string[] }; data?: string[] }[] = result.value ?? result;
    const sizes = accounts.map((each) => atob((each?.account ?? each)?.data?.[0] ?? "").length);
    return { method: JSON.parse(String(request?.body)).method as string, sizes };
  });
  return { result, requests: await Promise.all(requests) };
}
