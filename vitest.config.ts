import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const alias = {
  "@cube3d/client": fileURLToPath(new URL("app/client/src/index.ts", import.meta.url)),
};

const project = (name: string, include: string, timeout: number) => ({
  resolve: { alias },
  test: { name, include: [include], testTimeout: timeout, hookTimeout: timeout },
});

const projects = [
  project("unit", "app/*/src/**/*.test.{ts,tsx}", 30_000),
  project("vm", "tests/vm/**/*.test.ts", 120_000),
  project("tooling", "tests/tooling/**/*.test.ts", 180_000),
  project("chains", "tests/chains/**/*.test.ts", 300_000),
  project("browser", "tests/browser/**/*.test.ts", 300_000),
  project("ecosystem", "tests/ecosystem/**/*.test.ts", 1_200_000),
];

/** It needs the chains that `anchor test` starts, which tests/ecosystem runs. */
const anchorSuite = project("anchor", "tests/anchor/**/*.test.ts", 300_000);

export default defineConfig(({ mode }) => ({
  test: {
    // Tests on real chains play in real time, and would starve each other of processor and ports.
    fileParallelism: false,
    projects: mode === "anchor" ? [anchorSuite] : projects,
  },
}));
