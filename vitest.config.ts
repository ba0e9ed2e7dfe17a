import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const alias = {
  "@cube3d/client": fileURLToPath(new URL("app/client/src/index.ts", import.meta.url)),
};

/** Matches run in real time and leave the processor half idle, so a few files run at once. */
const TOGETHER = { maxWorkers: 3, sequence: { groupOrder: 0 } };
/** These build things, and so come afterwards and alone. */
const ALONE = { maxWorkers: 1, sequence: { groupOrder: 1 } };

const project = (name: string, include: string, timeout: number, turn = TOGETHER) => ({
  resolve: { alias },
  test: { name, include: [include], testTimeout: timeout, hookTimeout: timeout, ...turn },
});

const projects = [
  project("unit", "app/*/src/**/*.test.{ts,tsx}", 60_000),
  project("vm", "tests/vm/**/*.test.ts", 300_000),
  project("chains", "tests/chains/**/*.test.ts", 300_000),
  project("browser", "tests/browser/**/*.test.ts", 300_000),
  project("tooling", "tests/tooling/**/*.test.ts", 180_000, ALONE),
  project("ecosystem", "tests/ecosystem/**/*.test.ts", 1_200_000, ALONE),
];

/** It needs the chains that `anchor test` starts, which tests/ecosystem runs. */
const anchorSuite = project("anchor", "tests/anchor/**/*.test.ts", 300_000);

export default defineConfig(({ mode }) => ({
  test: { projects: mode === "anchor" ? [anchorSuite] : projects },
}));
