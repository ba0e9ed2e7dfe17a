import * as kit from "@solana/kit";
import { ComputeBudget, FailedTransactionMetadata, LiteSVM } from "litesvm";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const words = kit.getArrayCodec(kit.getU64Codec(), { size: "remainder" });

/** `cargo xtask fuzz-linker` runs this test on each program that it writes. */
const PROBE = process.env.CUBE3D_RANDOM_PROBE
  ? { folder: "random-programs", flags: ["--features=random"] }
  : { folder: "test-programs", flags: [] };

async function runOnHost() {
  const args = ["run", "--quiet", "--locked", "--package=probe", "--example=host", ...PROBE.flags];
  const { stdout } = await promisify(execFile)("cargo", args, { maxBuffer: Infinity });
  const [checks = [], ...rows] = stdout
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  return { checks, rows: rows.map((row) => row.map(BigInt)) };
}

async function loadProbe() {
  const [payer, probe] = await Promise.all([
    kit.generateKeyPairSigner(),
    kit.generateKeyPairSigner(),
  ]);
  const budget = new ComputeBudget();
  budget.computeUnitLimit = 100_000_000n;
  const vm = new LiteSVM().withSigverify(false).withComputeBudget(budget);
  vm.addProgramFromFile(probe.address, `target/${PROBE.folder}/probe.so`);
  vm.airdrop(payer.address, kit.lamports(1_000_000_000n));
  const lifetime = { blockhash: vm.latestBlockhash(), lastValidBlockHeight: 0n };

  return (input: bigint[]) => {
    const instruction = { programAddress: probe.address, data: words.encode(input) };
    const result = vm.simulateTransaction(
      kit.pipe(
        kit.createTransactionMessage({ version: 0 }),
        (message) => kit.setTransactionMessageFeePayer(payer.address, message),
        (message) => kit.setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
        (message) => kit.appendTransactionMessageInstruction(instruction, message),
        kit.compileTransaction,
      ),
    );
    if (result instanceof FailedTransactionMetadata) {
      throw new Error(`The probe failed on ${input}:\n${result.meta().logs().join("\n")}`);
    }
    return words.decode(result.meta().returnData().data());
  };
}

test("a linked program computes in the VM what it computes on the host", async () => {
  const [{ checks, rows }, runInVm] = await Promise.all([runOnHost(), loadProbe()]);
  const named = (results: bigint[]) =>
    Object.fromEntries(checks.map((name, i) => [name, results[i]]));

  expect(rows.length).toBeGreaterThan(2000);
  for (const row of rows) {
    const input = row.slice(0, 2);
    expect(named(runInVm(input)), `on ${input}`).toEqual(named(row.slice(2)));
  }
}, 600_000);
