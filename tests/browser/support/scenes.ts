// Where many tests begin, and what they ask the chains.

import { findMatch, facts, readFromL1 } from "@cube3d/client";
import type { Address } from "@solana/kit";
import type { Page } from "playwright-core";
import type { VisitorOptions } from "./browser";
import { createMatch, holdUntil, inPlay, leave, matchOf, resultScores } from "./player";
import type { Site } from "./site";
import { connectWallet, injectWallet } from "./wallet";

export const linkTo = (site: Site, match: Address) => `${site.pageUrl}/?match=${match}`;

export async function guestAtHome(site: Site, options?: VisitorOptions) {
  const page = await site.newVisitor(options);
  await page.goto(site.pageUrl);
  return page;
}

export async function walletAtHome(site: Site, options?: { isFunded: boolean }) {
  const page = await site.newVisitor();
  const wallet = await injectWallet(page, site.chains, options);
  await page.goto(site.pageUrl);
  await connectWallet(page);
  return { page, wallet };
}

/** From the home screen into a new Classic match. */
export async function startPlaying(page: Page) {
  const match = await createMatch(page);
  await inPlay(page);
  return match;
}

/** How far east the rollup has the first seat. */
export const placeOf = async ({ chains }: Pick<Site, "chains">, match: Address) =>
  (await findMatch(chains, match)).game.live.seats[0]!.position.x;

/** Walks toward the middle of the maze until the rollup has the first seat somewhere else. */
export async function takeAStep(site: Pick<Site, "chains">, page: Page) {
  await inPlay(page);
  const place = () => placeOf(site, matchOf(page));
  const start = await place();
  const middle = (facts().maze.size * facts().pointsPerTile) / 2;
  const key = start < middle ? "ArrowRight" : "ArrowLeft";
  await holdUntil(page, key, async () => (await place()) !== start);
}

/** Leaves as the last player. Returns the scores that the page shows, and those that L1 holds. */
export async function finish(site: Site, page: Page) {
  await leave(page);
  const shown = await resultScores(page);
  const { isSaved, standings } = await readFromL1(site.chains, matchOf(page));
  return { shown, onL1: isSaved ? standings.map(({ saved }) => saved) : undefined };
}
