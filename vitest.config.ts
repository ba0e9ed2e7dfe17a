import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const alias = {
  "@cube3d/client": fileURLToPath(new URL("app/client/src/index.ts", import.meta.url)),
};

const project = (name: string, include: string, timeout: number) => ({
  resolve: { alias },
  test: { name, include: [include], testTimeout: timeout, hookTimeout: timeout },
});

export default defineConfig({
  test: {
    // Tests on real chains play in real time, and would starve each other of processor and ports.
    fileParallelism: false,
    projects: [
      project("unit", "app/*/src/**/*.test.{ts,tsx}", 30_000),
      project("vm", "tests/vm/**/*.test.ts", 120_000),
      project("tooling", "tests/tooling/**/*.test.ts", 180_000),
      project("chains", "tests/chains/**/*.test.ts", 300_000),
      project("browser", "tests/browser/**/*.test.ts", 300_000),
    ],
  },
});
