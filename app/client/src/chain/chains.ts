import { lamports, type Address } from "@solana/kit";
import { clientError } from "../errors";
import { REGIONS, type Network, type Region } from "../network";
import { loadRules } from "../rules";
import { retry } from "../wait";
import { L1 } from "./l1";
import { Rollup } from "./rollup";
import type { Courier } from "./transport";

export interface ConnectOptions {
  /** Posts steps and ticks in place of this thread's `fetch`. */
  courier?: Courier;
}

/** A network's L1 and rollups. Every operation of the library takes one. */
export class Chains {
  readonly l1: L1;
  readonly #rollups = new Map<Region, Rollup>();

  constructor(
    readonly network: Network,
    { courier }: ConnectOptions = {},
  ) {
    this.l1 = new L1(network.l1);
    for (const region of REGIONS) {
      const endpoint = network.rollups[region];
      if (endpoint) this.#rollups.set(region, new Rollup(endpoint, courier));
    }
  }

  rollup(region: Region): Rollup {
    const rollup = this.#rollups.get(region);
    if (!rollup) throw clientError("NoSuchRegion", region);
    return rollup;
  }

  /** The regions that answer, the quickest first. */
  async measureRegions(): Promise<{ region: Region; latencyMs: number }[]> {
    const attempts = [...this.#rollups].map(async ([region, { rpc }]) => {
      // The first request also pays for the connection.
      await rpc.getSlot().send();
      const start = performance.now();
      await rpc.getSlot().send();
      return { region, latencyMs: performance.now() - start };
    });
    return (await Promise.allSettled(attempts))
      .flatMap((attempt) => (attempt.status === "fulfilled" ? [attempt.value] : []))
      .sort((a, b) => a.latencyMs - b.latencyMs);
  }

  /** Tops `wallet` up to at least `amount` from the faucet of a local or test chain. */
  async fund(wallet: Address, amount = 1_000_000_000n): Promise<void> {
    const isFunded = async (): Promise<boolean> => (await this.l1.balance(wallet)) >= amount;
    if (await isFunded()) return;
    await this.l1.rpc.requestAirdrop(wallet, lamports(amount)).send();
    const check = async (): Promise<void> => {
      if (!(await isFunded())) throw clientError("InsufficientFunds", "the faucet sent nothing");
    };
    await retry(check, { forMs: 30_000, on: () => true });
  }
}

/** Also loads the rules, which everything else then uses without waiting. */
export async function connect(network: Network, options?: ConnectOptions): Promise<Chains> {
  await loadRules();
  return new Chains(network, options);
}
