import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { PROGRAMS } from "@cube3d/client";
import { shell } from "./shell";

const run = (line: string) =>
  shell(line, ".", { PATH: `${resolve("tools/bin")}:${process.env.PATH}` });

test("`anchor test` builds, starts Surfpool and plays a match", async () => {
  expect(await run("anchor test")).toMatch(/Tests +1 passed/);
  const log = readFileSync("target/localnet/130/l1.log", "utf8");
  expect(log).toContain(`${PROGRAMS.initMap} success`);
});

test("`bolt test`, which would end every rollup on the machine, is refused", async () => {
  // With `--help` it would be harmless even if it ran.
  await expect(run("bolt test --help")).rejects.toThrow("Run `anchor test` instead");
});
