import {
  appendTransactionMessageInstructions,
  createSolanaRpcFromTransport,
  createTransactionMessage,
  fetchEncodedAccounts,
  getBase64EncodedWireTransaction,
  pipe,
  setTransactionMessageFeePayerSigner,
  setTransactionMessageLifetimeUsingBlockhash,
  signTransactionMessageWithSigners,
  type Address,
  type Blockhash,
  type EncodedAccount,
  type Instruction,
  type Rpc,
  type Signature,
  type SolanaRpcApi,
  type Transaction,
  type TransactionSigner,
} from "@solana/kit";
import { clientError, isGameError } from "../errors";
import type { Endpoint } from "../network";
import { sleep } from "../wait";
import { failureFromStatus, failureFromText } from "./failure";
import { createTransport, RpcRefusal } from "./transport";

export interface Lifetime {
  blockhash: Blockhash;
  lastValidBlockHeight: bigint;
}

/** Legacy, because a rollup has no lookup tables and creating a match needs every byte. */
export function signTransaction(
  payer: TransactionSigner,
  instructions: readonly Instruction[],
  lifetime: Lifetime,
): ReturnType<typeof signTransactionMessageWithSigners> {
  return signTransactionMessageWithSigners(
    pipe(
      createTransactionMessage({ version: "legacy" }),
      (message) => setTransactionMessageFeePayerSigner(payer, message),
      (message) => setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
      (message) => appendTransactionMessageInstructions(instructions, message),
    ),
  );
}

export abstract class Chain {
  readonly rpc: Rpc<SolanaRpcApi>;

  constructor(readonly endpoint: Endpoint) {
    this.rpc = createSolanaRpcFromTransport(createTransport(endpoint.http));
  }

  /** Resolves once the transaction has run, and rejects with a `GameError` if it failed. */
  abstract send(payer: TransactionSigner, instructions: readonly Instruction[]): Promise<Signature>;

  /** Null for each account that does not exist. */
  async read(addresses: readonly Address[]): Promise<(EncodedAccount | null)[]> {
    const accounts = await fetchEncodedAccounts(this.rpc, [...addresses]);
    return accounts.map((account) => (account.exists ? account : null));
  }

  protected async fetchLifetime(): Promise<Lifetime> {
    return (await this.rpc.getLatestBlockhash().send()).value;
  }

  protected async submit(signed: Transaction): Promise<Signature> {
    const wire = getBase64EncodedWireTransaction(signed);
    try {
      return await this.rpc.sendTransaction(wire, { encoding: "base64" }).send();
    } catch (error) {
      throw error instanceof RpcRefusal
        ? failureFromText(error.message, signed, error.cause)
        : error;
    }
  }
}

const POLL_MS = 150;
const POLLS_PER_RESEND = 12;

/** Solana itself. */
export class L1 extends Chain {
  async send(payer: TransactionSigner, instructions: readonly Instruction[]): Promise<Signature> {
    const lifetime = await this.fetchLifetime();
    const signed = await signTransaction(payer, instructions, lifetime);
    const signature = await this.submit(signed);
    for (let polls = 1; !(await this.hasLanded(signature, signed)); polls++) {
      await sleep(POLL_MS);
      if (polls % POLLS_PER_RESEND !== 0) continue;
      const height = await this.rpc.getBlockHeight().send();
      if (height > lifetime.lastValidBlockHeight) throw clientError("Expired");
      // Leaders drop transactions. If this one has landed meanwhile, the next poll says so.
      await this.submit(signed).catch(() => undefined);
    }
    return signature;
  }

  /** Whether it is confirmed. Throws if it failed. */
  async hasLanded(signature: Signature, sent?: Transaction): Promise<boolean> {
    const [status] = (await this.rpc.getSignatureStatuses([signature]).send()).value;
    if (status?.err) throw failureFromStatus(status.err, sent);
    return status?.confirmationStatus === "confirmed" || status?.confirmationStatus === "finalized";
  }
}

/** A rollup's blockhash lasts about a minute. */
const LIFETIME_MS = 15_000;

/** An ephemeral rollup. It is free, and has run a transaction by the time that it answers. */
export class Rollup extends Chain {
  #lifetime: { value: Lifetime; fetchedAt: number } | undefined;
  #refreshing: Promise<Lifetime> | undefined;

  async send(payer: TransactionSigner, instructions: readonly Instruction[]): Promise<Signature> {
    try {
      const signed = await signTransaction(payer, instructions, await this.#currentLifetime());
      return await this.submit(signed);
    } catch (error) {
      if (isGameError(error, "Expired")) this.#lifetime = undefined;
      throw error;
    }
  }

  /** Renews in the background, so that no step waits for a blockhash. */
  #currentLifetime(): Lifetime | Promise<Lifetime> {
    const known = this.#lifetime;
    const age = known ? performance.now() - known.fetchedAt : Infinity;
    if (known && age < LIFETIME_MS) return known.value;
    this.#refreshing ??= this.fetchLifetime()
      .then((value) => (this.#lifetime = { value, fetchedAt: performance.now() }).value)
      .finally(() => (this.#refreshing = undefined));
    this.#refreshing.catch(() => undefined);
    return known && age < 2 * LIFETIME_MS ? known.value : this.#refreshing;
  }
}
