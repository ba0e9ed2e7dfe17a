import { readFromL1 } from "@cube3d/client";
import { COMPUTE_BUDGET_PROGRAM_ADDRESS } from "@solana-program/compute-budget";
import { expect, test } from "vitest";
import { createMatch, inPlay, press, see } from "./support/player";
import { finish, takeAStep, walletAtHome } from "./support/scenes";
import { useSite } from "./support/site";

const site = useSite();

const inSol = (lamports: bigint) => Number(lamports) / 1e9;

test("one approval states its cost, and the rest returns to the account that joined", async () => {
  const { page, wallet } = await walletAtHome(site);
  const before = await wallet.balance();
  let stated: number[] = [];
  wallet.beforeSigning = async () => {
    const text = await page.getByText("from your wallet").textContent();
    stated = text?.match(/\d+\.\d+(?= SOL)/g)?.map(Number) ?? [];
  };
  const match = await createMatch(page);
  await inPlay(page);
  const [cost = NaN, refund = NaN] = stated;
  const afterJoining = await wallet.balance();
  expect(Math.abs(inSol(before - afterJoining) - cost)).toBeLessThan(0.0001);

  const landed = await site.chains.l1.rpc
    .getTransaction(wallet.signatures[0]!, { encoding: "json" })
    .send();
  expect(landed?.transaction.message.accountKeys).toContain(COMPUTE_BUDGET_PROGRAM_ADDRESS);

  await wallet.switchAccount();
  await see(page, "Your wallet has changed account");
  await takeAStep(site, page);
  await page.reload();
  await takeAStep(site, page);

  await finish(site, page);
  await see(page, "Your deposit is back");
  expect((await readFromL1(site.chains, match)).standings[0]?.wallet).toBe(wallet.address);
  expect(inSol((await wallet.balance()) - afterJoining) / refund).toBeCloseTo(1, 1);
  expect(await wallet.balance(wallet.secondAddress)).toBe(0n);
  expect(wallet.approvals).toBe(1);
});

test("too little SOL and a rejection are each named, cost nothing, and can be mended", async () => {
  const { page, wallet } = await walletAtHome(site, { isFunded: false });
  await createMatch(page);
  await see(page, /too little SOL: it needs 0\.\d+ SOL and has 0\.0000 SOL/);
  expect(wallet.approvals).toBe(0);

  wallet.beforeSigning = () => Promise.reject(new Error("User rejected the request"));
  await press(page, "Get local SOL");
  await see(page, /did not approve.*Nothing was paid/);
  expect(await wallet.balance()).toBe(1_000_000_000n);

  wallet.beforeSigning = () => undefined;
  await press(page, "Try again");
  await takeAStep(site, page);
  expect(wallet.approvals).toBe(2);
});
