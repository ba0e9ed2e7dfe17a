import { expect, test } from "vitest";
import { runXtask } from "../support/xtask";

test("a random program computes in the VM what it computes on the host", async () => {
  const output = await runXtask(["fuzz-linker", "--seed", "1", "--programs", "1"], {
    env: { NO_COLOR: "1" },
  });
  expect(output).toMatch(/Tests +1 passed[^]*1 of 1 programs agree/);
}, 600_000);
