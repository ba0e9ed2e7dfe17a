import { MAX_SUPPORTED_TRANSACTION_VERSION, type Address, type Signature } from "@solana/kit";
import type { Chain } from "../chain/chain";
import { createTransport, type RpcError } from "../chain/transport";
import { inChunks } from "../chunks";
import { clientError, isGameError } from "../errors";
import { retry } from "../wait";

/** The most that the gateway lets through at once. */
const BATCH = 100;
/** With the list of the next page that is five requests, and a browser makes six at once. */
const PAGE = 4 * BATCH;
const TIMEOUT_MS = 30_000;
const PATIENCE_MS = 5000;

/** Anyone may name a match in a transaction of any version, and one too new would be an error. */
const ANY_TRANSACTION = {
  encoding: "base64",
  commitment: "confirmed",
  maxSupportedTransactionVersion: MAX_SUPPORTED_TRANSACTION_VERSION,
};

interface Answer<Result> {
  id: number;
  result?: Result | null;
  error?: RpcError;
}

interface Listed {
  signature: Signature;
  err: unknown;
}

/** Makes `calls` of one method in one request. */
type Ask = <Result>(method: string, calls: unknown[][]) => Promise<(Result | undefined)[]>;

/**
 * The log lines of the successful transactions that name `address`, a page at a time and the
 * newest first, as far back as the chain remembers.
 */
export async function* readLogs(
  chain: Chain,
  address: Address,
  signal?: AbortSignal,
): AsyncGenerator<string[]> {
  const ask = batcher(chain, signal);
  const passed = new Set<Signature>();
  let page = await listPage(ask, address);
  for (;;) {
    const last = page.at(-1)?.signature;
    // A rollup that has just pruned the place where we were starts again from the newest.
    if (last === undefined || passed.has(last)) return;
    passed.add(last);
    const [lines, next] = await Promise.all([readPage(ask, page), listPage(ask, address, last)]);
    yield lines;
    page = next;
  }
}

async function listPage(ask: Ask, address: Address, before?: Signature): Promise<Listed[]> {
  const config = { before, limit: PAGE, commitment: "confirmed" };
  const [page = []] = await ask<Listed[]>("getSignaturesForAddress", [[address, config]]);
  return page;
}

async function readPage(ask: Ask, page: Listed[]): Promise<string[]> {
  const calls = page.filter(({ err }) => !err).map(({ signature }) => [signature, ANY_TRANSACTION]);
  const batches = inChunks(calls, BATCH).map((batch) =>
    ask<{ meta: { logMessages: string[] | null } | null }>("getTransaction", batch),
  );
  const transactions = (await Promise.all(batches)).flat();
  return transactions.flatMap((each) => each?.meta?.logMessages?.toReversed() ?? []);
}

/** Kit's RPC makes a request for each call, and a match has tens of thousands. */
function batcher(chain: Chain, signal?: AbortSignal): Ask {
  const post = createTransport(chain.endpoint.http, TIMEOUT_MS);
  return <Result>(method: string, calls: unknown[][]) => {
    const payload = calls.map((params, id) => ({ jsonrpc: "2.0", id, method, params }));
    const attempt = async (): Promise<(Result | undefined)[]> => {
      const answers = await post<Answer<Result>[]>({ payload, ...(signal && { signal }) });
      // Passing over it would make a busy chain look as if it had lost its history.
      const failed = answers.find(({ error }) => error)?.error;
      if (failed) throw clientError("Unreachable", failed.message);
      return answers.toSorted((a, b) => a.id - b.id).map(({ result }) => result ?? undefined);
    };
    const on = (error: unknown): boolean => isGameError(error, "Unreachable");
    return retry(attempt, { forMs: PATIENCE_MS, on, signal });
  };
}
