import { createDefaultRpcTransport, type RpcTransport } from "@solana/kit";
import { clientError } from "../errors";

const TIMEOUT_MS = 10_000;

/** A JSON-RPC error in the server's words, which are all that a rollup says of a failure. */
export class RpcRefusal extends Error {}

export function createTransport(url: string): RpcTransport {
  const post = createDefaultRpcTransport({ url });
  return async <Response>(request: Parameters<RpcTransport>[0]): Promise<Response> => {
    const signal = request.signal ?? AbortSignal.timeout(TIMEOUT_MS);
    const response = await post<Response>({ ...request, signal }).catch((cause: unknown) => {
      throw clientError("Unreachable", url, cause);
    });
    const { error } = response as { error?: { message: string; data?: unknown } };
    if (error) throw new RpcRefusal(error.message, { cause: error.data });
    return response;
  };
}
