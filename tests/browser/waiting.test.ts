// Each of these takes a real minute, so they spend it together.

import type { Blockhash } from "@solana/kit";
import type { Page } from "playwright-core";
import { setTimeout as sleep } from "node:timers/promises";
import { test, vi } from "vitest";
import { bankCoins, createMatch, figure, inPlay } from "./support/player";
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

/** Longer than the silence that gives up a seat. */
const HIDDEN_MS = 63_000;

/** A driven browser never hides a tab, so this does what one would: no frames, and slow timers. */
const HIDEABLE = `{
  let isHidden = false;
  const { setTimeout, setInterval, requestAnimationFrame } = window;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.setTimeout = (run, ms = 0) => setTimeout(run, isHidden ? Math.max(ms, 1000) : ms);
  window.setInterval = (run, ms) => {
    let last = 0;
    return setInterval(() => {
      if (isHidden && performance.now() - last < 1000) return;
      last = performance.now();
      run();
    }, ms);
  };
  window.requestAnimationFrame = (draw) => requestAnimationFrame((now) => {
    if (!isHidden) return draw(now);
    document.addEventListener("visibilitychange", () => draw(performance.now()), { once: true });
  });
  window.setHidden = (hidden) => {
    isHidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}`;

const setHidden = (page: Page, isHidden: boolean) => page.evaluate(`setHidden(${isHidden})`);

test.concurrent(
  "with the host's page closed, a tab hidden for a minute plays on, and saves the match",
  async ({ expect }) => {
    const [host, friend] = [await guestAtHome(site), await site.newVisitor()];
    const match = await startPlaying(host);
    await friend.addInitScript(HIDEABLE);
    await friend.goto(linkTo(site, match));
    await inPlay(friend);
    const [hostSaved, saved] = await Promise.all([bankCoins(host), bankCoins(friend)]);

    await host.close();
    await setHidden(friend, true);
    await sleep(HIDDEN_MS);
    await setHidden(friend, false);
    expect(await figure(friend, "Saved")).toBeGreaterThanOrEqual(saved);
    const savedLater = await bankCoins(friend);

    const { shown, onL1 } = await finish(site, friend);
    expect(onL1).toEqual(shown);
    expect(shown[0]).toBeGreaterThanOrEqual(Math.max(hostSaved, savedLater));
    expect(shown[1]).toBeGreaterThanOrEqual(Math.min(hostSaved, savedLater));

    const returned = await host.context().newPage();
    await returned.goto(site.pageUrl);
    // A ticket is forgotten only once all of its deposit is back.
    await returned.waitForFunction(() => !Object.keys(localStorage).join().includes("ticket"));
  },
);

test.concurrent(
  "a wallet that signs too late is asked again, and pays once",
  async ({ expect }) => {
    const { page, wallet } = await walletAtHome(site);
    const { rpc } = site.chains.l1;
    const hasExpired = async (blockhash: Blockhash) =>
      !(await rpc.isBlockhashValid(blockhash).send()).value;
    const patience = { timeout: 240_000, interval: 1000 };
    wallet.beforeSigning = (blockhash) =>
      wallet.approvals === 1 && vi.waitUntil(() => hasExpired(blockhash), patience);

    await createMatch(page);
    await vi.waitUntil(() => wallet.signatures.length > 0, patience);
    await takeAStep(site, page);
    const { value: statuses } = await rpc.getSignatureStatuses(wallet.signatures).send();
    expect(statuses.map((status) => status !== null)).toEqual([false, true]);
    await page.close();
  },
);
