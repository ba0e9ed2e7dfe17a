import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Outside the checkout, and with a space in its name. */
export const emptyFolder = () => mkdtempSync(join(tmpdir(), "cube3d test "));

/** Runs a line as a developer would type it, and rejects with its output if it fails. */
export async function shell(line: string, cwd: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn("bash", ["-c", line], {
    cwd,
    env: { ...process.env, NO_COLOR: "1", npm_config_update_notifier: "false", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  let [output, isRunning] = ["", true];
  onTestFinished(() => void (isRunning && process.kill(-child.pid!, "SIGTERM")));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const [code] = await once(child, "close");
  isRunning = false;
  if (code !== 0) throw new Error(`\`${line}\` exited with ${code}:\n${output}`);
  return output;
}
