import type { Address, Signature } from "@solana/kit";
import type { Chain } from "../chain/chain";
import { createTransport, RpcRefusal } from "../chain/transport";
import { clientError, isGameError } from "../errors";
import { retry } from "../wait";

/** The most that the gateway lets through at once. */
const BATCH = 100;
/** Four batches, which is all that is ever in flight. */
const PAGE = 4 * BATCH;
const TIMEOUT_MS = 30_000;
const PATIENCE_MS = 5000;

interface Answer<Result> {
  id: number;
  result?: Result;
  error?: { message: string };
}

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
  for (let before: Signature | undefined; ;) {
    const [listed = []] = await ask<{ signature: Signature; err: unknown }[]>(
      "getSignaturesForAddress",
      [[address, { before, limit: PAGE, commitment: "confirmed" }]],
    );
    before = listed.at(-1)?.signature;
    // A rollup that has just pruned the place where we were starts again from the newest.
    if (before === undefined || passed.has(before)) return;
    passed.add(before);

    const config = {
      encoding: "base64",
      commitment: "confirmed",
      maxSupportedTransactionVersion: 0,
    };
    const calls = listed.filter(({ err }) => !err).map(({ signature }) => [signature, config]);
    const batches = Array.from({ length: Math.ceil(calls.length / BATCH) }, (_, index) =>
      ask<{ meta: { logMessages: string[] | null } | null }>(
        "getTransaction",
        calls.slice(index * BATCH, (index + 1) * BATCH),
      ),
    );
    const transactions = (await Promise.all(batches)).flat();
    yield transactions.flatMap((each) => each?.meta?.logMessages?.toReversed() ?? []);
  }
}

type Ask = <Result>(method: string, calls: unknown[][]) => Promise<(Result | undefined)[]>;

/** Kit's RPC makes a request for each call, and a match has tens of thousands. */
function batcher(chain: Chain, cancel?: AbortSignal): Ask {
  const post = createTransport(chain.endpoint.http);
  return <Result>(method: string, calls: unknown[][]) => {
    const payload = calls.map((params, id) => ({ jsonrpc: "2.0", id, method, params }));
    const attempt = async (): Promise<(Result | undefined)[]> => {
      const signal = AbortSignal.any([
        AbortSignal.timeout(TIMEOUT_MS),
        ...(cancel ? [cancel] : []),
      ]);
      const answers = await post<Answer<Result | null>[]>({ payload, signal }).catch(
        (error: unknown) => {
          cancel?.throwIfAborted();
          throw error instanceof RpcRefusal ? refusal(error) : error;
        },
      );
      // Passing over it would make a busy chain look as if it had lost its history.
      const failed = answers.find(({ error }) => error)?.error;
      if (failed) throw refusal(failed);
      return answers.toSorted((a, b) => a.id - b.id).map(({ result }) => result ?? undefined);
    };
    const on = (error: unknown): boolean => isGameError(error, "Unreachable");
    return retry(attempt, { forMs: PATIENCE_MS, on, signal: cancel });
  };
}

function refusal({ message }: { message: string }): Error {
  return clientError("Unreachable", message);
}
