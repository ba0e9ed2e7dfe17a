import { findMatch } from "@cube3d/client";
import type { Signature } from "@solana/kit";
import type { Page, Route } from "playwright-core";
import { expect, test, vi } from "vitest";
import { host } from "../support/players";
import {
  bankCoins,
  createMatch,
  figure,
  inPlay,
  matchOf,
  POLL,
  press,
  see,
} from "./support/player";
import {
  finish,
  guestAtHome,
  linkTo,
  startPlaying,
  takeAStep,
  walletAtHome,
} from "./support/scenes";
import { useSite } from "./support/site";

const site = useSite();

const STEPS = ["Checking", "Approve", "Creating", "Taking your seat"];

async function isConfirmed(signature: Signature) {
  const [status] = (await site.chains.l1.rpc.getSignatureStatuses([signature]).send()).value;
  return status && status.confirmationStatus !== "processed";
}

/** Reloads at the worst moment of each step: the chain has acted, and its answer has not come. */
async function reloadAtEachStep(page: Page, begin: () => Promise<unknown>) {
  const pending = [...STEPS];
  const cut = new Set<string | undefined>();
  const isDue = async (route: Route, step: string | undefined) => {
    const isSending = route.request().postData()?.includes('"sendTransaction"');
    if (!step || !(isSending || step === "Checking")) return false;
    return page.locator("[aria-current=step]", { hasText: step }).isVisible();
  };
  await page.route(/\/(l1|rollup)$/, async (route) => {
    const [step] = pending;
    if (!(await isDue(route, step).catch(() => false))) return route.continue();
    const { result } = await (await route.fetch()).json();
    const isOnL1 = typeof result === "string" && route.request().url().endsWith("/l1");
    if (isOnL1) await vi.waitUntil(() => isConfirmed(result as Signature), POLL);
    // Until the rollup has seen the new accounts it refuses the seat, and the page tries again.
    if (result === undefined) return route.abort();
    cut.add(step);
  });

  await begin();
  while (pending.length > 0) {
    await vi.waitUntil(() => cut.has(pending[0]), POLL);
    const url = page.url();
    await page.goto("about:blank");
    pending.shift();
    await page.goto(url);
  }
}

test("a reload at each step of creating costs one approval, and ends in play", async () => {
  const { page, wallet } = await walletAtHome(site);
  await reloadAtEachStep(page, () => createMatch(page));
  await takeAStep(site, page);
  expect(wallet.approvals).toBe(1);
  expect((await findMatch(site.chains, matchOf(page))).standings).toHaveLength(1);
});

test("a reload at each step of joining costs one approval, and ends in play", async () => {
  const { page, wallet } = await walletAtHome(site);
  const { match } = (await host(site.chains, { ruleset: "blitz" })).ticket;
  await reloadAtEachStep(page, () => page.goto(linkTo(site, match)));
  await see(page, "2 seated");
  expect(wallet.approvals).toBe(1);
  expect((await findMatch(site.chains, match)).standings[1]?.wallet).toBe(wallet.address);
});

test("a seat and its score survive a reload, a visit home, and a second tab", async () => {
  const first = await guestAtHome(site);
  const match = await startPlaying(first);
  const saved = await bankCoins(first);

  await first.reload();
  await takeAStep(site, first);
  expect(await figure(first, "Saved")).toBeGreaterThanOrEqual(saved);

  const second = await first.context().newPage();
  await second.goto(site.pageUrl);
  await second.getByRole("link", { name: "Return to your match" }).click();
  await see(first, "Open in another tab");
  await takeAStep(site, second);

  await press(first, "Play here");
  await see(second, "Open in another tab");
  await inPlay(first);
  const { shown, onL1 } = await finish(site, first);
  expect(onL1).toEqual(shown);
  expect(shown).toHaveLength(1);
  expect(shown[0]).toBeGreaterThanOrEqual(saved);
  expect(matchOf(second)).toBe(match);
});

const FULL = `for (let size = 2 ** 20, count = 0; size >= 1; ) {
  try { localStorage.setItem("other" + count++, "x".repeat(size)); } catch { size /= 2; }
}`;
const BLOCKED = `Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
})`;

test.each([
  ["full", FULL],
  ["blocked", BLOCKED],
])("with storage %s, the page warns, plays, and returns the deposit", async (_, script) => {
  const page = await site.newVisitor();
  await page.addInitScript(script);
  await page.goto(site.pageUrl);
  await startPlaying(page);
  await see(page, "Browser storage is full or blocked");
  await takeAStep(site, page);
  expect((await finish(site, page)).onL1).toHaveLength(1);
  await see(page, "Your deposit is back");
});
