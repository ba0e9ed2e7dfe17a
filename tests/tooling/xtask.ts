import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { vi } from "vitest";

export const XTASK = process.env.CUBE3D_XTASK ?? "target/xtask/debug/xtask";
export const PATIENCE = { timeout: 60_000, interval: 25 };

/** A running `cargo xtask localnet` or `play`, on what was last built. */
export function startXtask(task: string, offset: number, env: Record<string, string> = {}) {
  const child = spawn(XTASK, [task, "--no-build", "--port-offset", String(offset)], {
    env: { ...process.env, ...env },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const exited = once(child, "close").then(([code]) => code as number | null);
  const dir = `target/localnet/${offset}`;

  return {
    child,
    dir,
    exited,
    l1: `http://127.0.0.1:${8899 + offset}`,
    rollup: `http://127.0.0.1:${7799 + offset}`,
    output: () => output,
    pid: (server: string) => Number(readFileSync(`${dir}/${server}.pid`, "utf8")),
    ready: (times = 1) =>
      vi.waitFor(() => {
        if ((output.match(/^ready/gm)?.length ?? 0) < times) throw new Error(output);
      }, PATIENCE),
    stop() {
      child.kill();
      return exited;
    },
  };
}

export type Xtask = ReturnType<typeof startXtask>;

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
