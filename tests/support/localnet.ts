import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { connect, localNetwork } from "@cube3d/client";

const XTASK = process.env.CUBE3D_XTASK ?? "target/xtask/debug/xtask";
/** Away from the default ports, so that tests can run beside `cargo xtask play`. */
export const PORT_OFFSET = Number(process.env.CUBE3D_PORT_OFFSET ?? 20);

/** Both real chains, fresh, on what was last built; with `page`, the page's server too. */
export async function startLocalnet({ slotMs = 50, page = false, offset = PORT_OFFSET } = {}) {
  const flags = ["--no-build", "--port-offset", `${offset}`, "--slot-ms", `${slotMs}`];
  const child = spawn(XTASK, [page ? "play" : "localnet", ...flags]);
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const exited = once(child, "close");
  const lines = createInterface(child.stdout);
  const nextReady = () =>
    new Promise<void>((resolve, reject) => {
      lines.on("line", (line) => line.startsWith("ready") && resolve());
      void exited.then(() => reject(new Error(`xtask stopped:\n${complaints}`)));
    });
  await nextReady();

  const network = localNetwork(offset);
  return {
    network,
    chains: await connect(network),
    pageUrl: `http://127.0.0.1:${3000 + offset}`,
    killRollup(signal: NodeJS.Signals = "SIGKILL") {
      process.kill(Number(readFileSync(`target/localnet/${offset}/rollup.pid`, "utf8")), signal);
    },
    /** With its storage kept. */
    restartRollup() {
      child.stdin.write("restart-rollup\n");
      return nextReady();
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export type Localnet = Awaited<ReturnType<typeof startLocalnet>>;
