// Two ranked matches, side by side, since neither can end within 90 s of its creation.

import { afterAll, beforeAll, expect, test, vi } from "vitest";
import * as client from "@cube3d/client";
import { retry } from "../../app/client/src/wait";
import { bankSomething, playing } from "../support/pilot";
import { FUNDS, refusal, startArcade, traffic, type Arcade, type Wallet } from "./arcade-support";

const { Outcome, ticketToHost, ticketToJoin } = client;

interface Entrant {
  wallet: Wallet;
  ticket: client.Ticket;
  /** What the approval said that it would cost, and the wallet's balance before it. */
  stated: client.Cost;
  before: bigint;
}

let net: Arcade;
let chains: client.Chains;
/** A host, a guest and an absentee; and the seven who fill their match. */
let crowd: [Entrant, Entrant, Entrant];
let extras: Wallet[];
let duel: [Entrant, Entrant];

beforeAll(async () => {
  net = await startArcade();
  ({ chains } = net);
});
afterAll(() => net.stop());

/** Checks that the approval takes exactly what it says. An absent entrant pays, and never sits. */
async function enter(wallet: Wallet, ticket: client.Ticket, { isAbsent = false } = {}) {
  const [before, approvals] = [
    await net.balance(wallet),
    wallet.signTransactions.mock.calls.length,
  ];
  let stated!: client.Cost;
  const onProgress = (progress: client.JoinProgress) => {
    if (progress.step === "approving") stated = progress.cost;
    if (progress.step === "seating" && isAbsent) throw new Error("walked away");
  };
  const joining = net.enter(wallet, ticket, { onProgress });
  await (isAbsent ? expect(joining).rejects.toThrow("walked away") : joining);
  expect(wallet.signTransactions).toHaveBeenCalledTimes(approvals + 1);
  expect(before - (await net.balance(wallet))).toBe(stated.total);
  return { wallet, ticket, stated, before };
}

/** The host banks a few coins and leaves. Everyone else has gone silent, without a coin. */
async function takeTheLead({ wallet, ticket }: Entrant) {
  const host = await client.play(chains, await net.enter(wallet, ticket));
  try {
    await host.start();
    await playing(host);
    await bankSomething(host);
    await host.leave();
  } finally {
    host.close();
  }
}

function save({ ticket }: Entrant) {
  const on = (error: unknown) => client.isGameError(error, "MatchStillRunning");
  return retry(() => client.saveMatch(chains, ticket.match), { forMs: 240_000, on });
}

test("on a new chain two wallets meet in the lobby, and each approves once", async () => {
  const [opener, rival] = await Promise.all([net.newWallet("Opener"), net.newWallet("Rival")]);
  expect(await net.membership(opener)).toMatchObject({ hasArcade: false, profile: undefined });
  const setup = { ranked: true, public: true };
  const host = await enter(opener, await ticketToHost(opener.address, setup));

  const lobby = await client.readLobby(chains);
  expect(lobby).toMatchObject([
    { ...setup, address: host.ticket.match, ruleset: "blitz", players: 1, freeSeats: 9 },
  ]);
  expect(client.bestMatch(lobby, rival.address)).toBeUndefined();
  expect(client.bestMatch(lobby, opener.address, setup)).toBeUndefined();
  const { address } = client.bestMatch(lobby, rival.address, setup)!;
  duel = [host, await enter(rival, ticketToJoin(rival.address, address))];
  await takeTheLead(host);
});

test("ten enter, and the eleventh is refused before it pays", async () => {
  const names = Array.from({ length: 11 }, (_, index) => `crowd ${index}`);
  const wallets = await Promise.all(names.map(net.newWallet));
  const [first, guest, absentee, eleventh] = wallets as [Wallet, Wallet, Wallet, Wallet];
  extras = wallets.slice(4);
  await Promise.all(extras.map((wallet) => client.claimTokens(chains, wallet)));

  const host = await enter(first, await ticketToHost(first.address, { ranked: true }));
  const { match } = host.ticket;
  // Entry lasts a minute, so these take the shortest way in: one instruction, and no seat.
  const listing = await client.findListingAccounts(match);
  const entries = extras.map(async (spender) => {
    const input = { ...(await client.findWalletAccounts(spender.address)), ...listing, spender };
    await chains.l1.send(spender, [client.arcade.getEnterMatchInstruction(input)]);
  });
  const [seated, absent] = await Promise.all([
    enter(guest, ticketToJoin(guest.address, match)),
    enter(absentee, ticketToJoin(absentee.address, match), { isAbsent: true }),
    ...entries,
  ]);
  crowd = [host, seated, absent];
  await refusal("ListingFull", net.enter(eleventh, ticketToJoin(eleventh.address, match)));
  expect(eleventh.signTransactions).not.toHaveBeenCalled();
  await takeTheLead(host);
});

test("a wallet that has not paid cannot sit, and a bot cannot although it has", async () => {
  const [wallet, { match }] = [await net.newWallet("Eve"), crowd[0].ticket];
  const bot = ticketToJoin(wallet.address, duel[0].ticket.match, { bot: true });
  await refusal("NoBotsInRanked", net.enter(wallet, bot));
  expect(await net.balance(wallet)).toBe(FUNDS);

  const { listing } = await client.findListingAccounts(match);
  const cost = { total: 0n, forKey: 0n, spent: 0n };
  const entrance = {
    approval: async () => ({ instructions: [], cost }),
    enter: async () => listing,
  };
  const absent = crowd[2];
  await Promise.all([
    refusal("NotEntered", net.enter(wallet, ticketToJoin(wallet.address, match), { entrance })),
    refusal("NoBotsInRanked", net.enter(absent.wallet, { ...absent.ticket, bot: true })),
  ]);
});

test("nothing settles early, and one who comes late pays nothing", async () => {
  const [late, { wallet, ticket }] = [await net.newWallet("late"), duel[1]];
  expect(await client.settle(chains, ticket.match, late)).toBe(false);
  await refusal("NoWinYet", client.claimTrophy(chains, duel[0].wallet));
  const { result, requests } = await traffic(() => client.findUnsettled(chains, wallet.address));
  expect(result).toMatchObject([{ entity: ticket.match }]);
  expect(requests.map(({ sizes }) => sizes.length)).toEqual([2]);

  const hasClosed = async () => (await client.readListing(chains, ticket.match)).now >= closesAt;
  const closesAt = result[0]!.entryClosesAt;
  await vi.waitUntil(hasClosed, { timeout: 120_000, interval: 1000 });
  await refusal("EntryClosed", net.enter(late, ticketToJoin(late.address, ticket.match)));
  expect(await net.balance(late)).toBe(FUNDS);
});

test("the winner's reclaiming settles all ten, present or not", async () => {
  const [winner, ...others] = crowd;
  const losers = [...others.map(({ wallet }) => wallet), ...extras];
  const score = (await save(winner)).standings[0]!.saved;
  expect(await client.reclaim(chains, winner.ticket)).toMatchObject({ isComplete: true });

  const wallets = [winner.wallet, ...losers].map(({ address }) => address);
  const past = { kind: client.GameKind.Blitz, players: 10, subject: winner.ticket.match };
  expect(await client.readProfiles(chains, wallets)).toMatchObject([
    { record: { wins: 1, bestScore: score }, history: [{ ...past, outcome: Outcome.Win, score }] },
    ...losers.map(() => ({
      record: { wins: 0, losses: 1, ties: 0 },
      history: [{ ...past, outcome: Outcome.Loss, score: 0 }],
    })),
  ]);
  expect(await client.findUnsettled(chains, winner.wallet.address)).toEqual([]);
});

test("all reclaim at once, the duel counts once, and only entities and results stay", async () => {
  await save(duel[0]);
  const all = [...duel, ...crowd];
  const reclaimed = await Promise.all(all.map(({ ticket }) => client.reclaim(chains, ticket)));
  expect(reclaimed.filter(({ isComplete }) => !isComplete)).toEqual([]);
  expect(await Promise.all(duel.map(({ wallet }) => net.membership(wallet)))).toMatchObject([
    { profile: { record: { wins: 1, losses: 0 } }, tokens: 9n },
    { profile: { record: { wins: 0, losses: 1 } }, tokens: 9n },
  ]);

  for (const { ticket, wallet, before, stated } of all) {
    const { key, token, player } = await client.openSession(ticket);
    const { listing, config, monster } = await client.findListingAccounts(ticket.match);
    const own = [key, ...client.componentsOf(player)].map(({ address }) => address);
    const left = await chains.l1.read([...own, token, listing, config, monster]);
    expect(left.filter((account) => account?.lamports)).toEqual([]);
    expect(Number(before - (await net.balance(wallet))) / Number(stated.spent)).toBeCloseTo(1, 1);
  }
  expect(await client.readLobby(chains)).toEqual([]);
});

test("a winner claims the trophy once, and leads the board", async () => {
  const [{ wallet: winner }, { wallet: loser }] = duel;
  await refusal("NoWinYet", client.claimTrophy(chains, loser));
  await client.claimTrophy(chains, winner);
  await refusal("AlreadyClaimed", client.claimTrophy(chains, winner));
  expect(await net.membership(winner)).toMatchObject({ trophies: 1n });

  const board = (await client.readLeaderboard(chains)).map(({ wallet }) => wallet);
  expect(board).toHaveLength(12);
  expect(board.slice(0, 2).sort()).toEqual([winner.address, crowd[0].wallet.address].sort());
});
