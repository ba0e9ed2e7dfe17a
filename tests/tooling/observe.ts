import { readFileSync } from "node:fs";

export const PATIENCE = { timeout: 60_000, interval: 25 };
/** Empty on a fresh chain. */
export const ACCOUNT = "8opHzTAnfzRpPEx21XtnrVTX28YQuCpAjcn1PczScKh";

/** A zombie, which only waits for its parent, has no command line. */
export function isRunning(pid: number) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`).length > 0;
  } catch {
    return false;
  }
}

export function request(method: string, ...params: unknown[]) {
  return JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
}

export function post(url: string, body: string) {
  return fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
}

export async function call(url: string, method: string, ...params: unknown[]) {
  return (await post(url, request(method, ...params))).json();
}
