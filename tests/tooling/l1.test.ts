import * as kit from "@solana/kit";
import { LiteSVM, TransactionMetadata } from "litesvm";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PATIENCE, startXtask, type Xtask } from "./xtask";

const LOADER = kit.address("BPFLoaderUpgradeab1e11111111111111111111111");
const CLOCK = kit.address("SysvarC1ock11111111111111111111111111111111");
const SYSTEM = kit.address("11111111111111111111111111111111");

let xtask: Xtask;
beforeAll(() => (xtask = startXtask("localnet", 120)).ready());
afterAll(() => xtask.stop());

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const derive = async (programAddress: kit.Address, ...seeds: (string | kit.ReadonlyUint8Array)[]) =>
  (await kit.getProgramDerivedAddress({ programAddress, seeds }))[0];

async function fetchAccount(address: kit.Address) {
  const account = await kit.fetchEncodedAccount(kit.createSolanaRpc(xtask.l1), address);
  kit.assertAccountExists(account);
  return { ...account, data: Buffer.from(account.data) };
}

test("every program is the one last built, and the funded deployer may upgrade it", async () => {
  const secret = Uint8Array.from(readJson("target/localnet/deployer.json"));
  const deployer = await kit.createKeyPairSignerFromBytes(secret);
  expect((await fetchAccount(deployer.address)).lamports).toBeGreaterThan(100e9);

  const idls = readdirSync("target/idl");
  expect(idls).toEqual(expect.arrayContaining(["position.json", "session_keys.json"]));
  for (const idl of idls) {
    const id = kit.getAddressEncoder().encode(readJson(`target/idl/${idl}`).address);
    const { data } = await fetchAccount(await derive(LOADER, id));
    const built = readFileSync(`target/deploy/${idl.replace(".json", ".so")}`);
    expect(kit.getAddressDecoder().decode(data, 13)).toBe(deployer.address);
    expect(data.subarray(45).equals(built), idl).toBe(true);
  }
});

test("the registry and world 0 are what World itself would create", async () => {
  const idl = readJson("target/idl/world.json");
  const payer = await kit.generateKeyPairSigner();
  const registry = await derive(idl.address, "registry");
  const world = await derive(idl.address, "world", new Uint8Array(8));
  const instruction = (name: string, ...writable: kit.Address[]) => ({
    programAddress: idl.address,
    data: Uint8Array.from(
      idl.instructions.find((i: { name: string }) => i.name === name).discriminator,
    ),
    accounts: [
      ...writable.map((address) => ({ address, role: kit.AccountRole.WRITABLE })),
      { address: SYSTEM, role: kit.AccountRole.READONLY },
    ],
  });
  const instructions = [
    instruction("initialize_registry", registry, payer.address),
    instruction("initialize_new_world", payer.address, world, registry),
  ];

  const vm = new LiteSVM();
  vm.addProgramFromFile(idl.address, "target/deploy/world.so");
  vm.airdrop(payer.address, kit.lamports(1_000_000_000n));
  const lifetime = { blockhash: vm.latestBlockhash(), lastValidBlockHeight: 0n };
  const transaction = await kit.pipe(
    kit.createTransactionMessage({ version: 0 }),
    (message) => kit.setTransactionMessageFeePayerSigner(payer, message),
    (message) => kit.setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
    (message) => kit.appendTransactionMessageInstructions(instructions, message),
    kit.signTransactionMessageWithSigners,
  );
  expect(vm.sendTransaction(transaction)).toBeInstanceOf(TransactionMetadata);

  for (const address of [registry, world]) {
    const created = vm.getAccount(address);
    kit.assertAccountExists(created);
    const { programAddress, data } = created;
    expect(await fetchAccount(address)).toMatchObject({ programAddress, data: Buffer.from(data) });
  }
});

test("the clock catches up with the wall clock after a stall", async () => {
  const clock = async () => {
    const { data } = await fetchAccount(CLOCK);
    return { slot: data.readBigUInt64LE(0), seconds: Number(data.readBigInt64LE(32)) };
  };
  process.kill(xtask.pid("l1"), "SIGSTOP");
  await sleep(5000);
  const resumed = Math.floor(Date.now() / 1000);
  process.kill(xtask.pid("l1"), "SIGCONT");

  const { slot } = await clock();
  await expect.poll(async () => (await clock()).slot, PATIENCE).toBeGreaterThan(slot + 2n);
  const { seconds } = await clock();
  expect(seconds).toBeGreaterThanOrEqual(resumed);
  expect(seconds).toBeLessThanOrEqual(Date.now() / 1000 + 1);
});
