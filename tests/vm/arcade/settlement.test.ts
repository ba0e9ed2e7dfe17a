import * as token from "@solana-program/token";
import { describe, expect, test } from "vitest";
import * as client from "../../../app/client/src";
import { lookalike } from "../cheating/cheater";
import { swap, unwritable } from "../cheating/edit";
import { finish } from "../support";
import * as s from "./support";
import { arcade, stranger, TERMS, vm } from "./support";

const { Win, Loss, Tie, Solo } = client.Outcome;
const recordOf = (who: s.Member) => s.profileOf(who).record;

async function duel() {
  const [winner, loser] = [await s.member(), await s.member()];
  return { winner, loser, match: await s.finishedMatch([winner, loser], [9, 4]) };
}

describe("settlement", () => {
  test.each([
    ["the best score wins", [5, 9, 0], [Loss, Win, Loss]],
    ["equal best scores tie, and the rest lose", [7, 3, 7], [Tie, Loss, Tie]],
    ["one who never sat down loses, even to no coins", [null, 0], [Loss, Win]],
    ["when nobody sat down, all lose", [null, null], [Loss, Loss]],
    ["a single entrant gets a best score and nothing else", [12], [Solo]],
  ])("%s", async (_, scores, outcomes) => {
    const entrants = await s.members(scores.length);
    const match = await s.finishedMatch(entrants, scores);
    vm.expectAccepted(await match.settle());
    for (const [index, entrant] of entrants.entries()) {
      const [outcome, score] = [outcomes[index], scores[index] ?? 0];
      const [wins, losses, ties] = [Win, Loss, Tie].map((each) => Number(outcome === each));
      const totalScore = BigInt(outcome === Solo ? 0 : score);
      expect(s.profileOf(entrant)).toMatchObject({
        record: { wins, losses, ties, bestScore: score, totalScore },
        history: [{ outcome, score, players: scores.length, subject: match.entity }],
      });
    }
  });

  test("a sweep beats a higher score", async () => {
    const { match, winner, loser } = await duel();
    s.rewriteRegistry(match, ({ game }) => {
      game.sweptBy = game.standings.findIndex(({ wallet }) => wallet === loser.address);
    });
    vm.expectAccepted(await match.settle());
    expect([recordOf(loser).wins, recordOf(winner).losses]).toEqual([1, 1]);
  });

  test("ten of the largest profiles settle within the default budget, and keep ten games", async () => {
    const [entrants, ids] = [await s.members(10), [] as bigint[]];
    for (const who of entrants) {
      const name = "😀".repeat(TERMS.NAME_LENGTH);
      vm.expectAccepted(arcade.getRenameInstruction({ ...who, name }));
    }
    for (let round = 0; round <= TERMS.HISTORY; round++) {
      for (const who of entrants.filter(({ tokens }) => s.balanceOf(tokens) === 0)) {
        vm.expectAccepted(arcade.getRefillTokensInstruction(who));
      }
      const match = await s.finishedMatch(entrants, [20 - round, ...Array(9).fill(null)]);
      expect(vm.expectAccepted(await match.settle()).computeUnits).toBeLessThan(200_000);
      ids.unshift(match.read().gameId);
    }
    const { record, league, history } = s.profileOf(entrants[0]!);
    expect(record).toEqual({ wins: 11, losses: 0, ties: 0, bestScore: 20, totalScore: 165n });
    expect(league).toBe(client.League.Silver);
    expect(history.map(({ gameId }) => gameId)).toEqual(ids.slice(0, 10));
  });

  test("a record at its maximum stays there, and blocks nobody", async () => {
    const { match, winner, loser } = await duel();
    const most = 2 ** 32 - 1;
    const record = { wins: most, losses: most, ties: most, bestScore: 65_535 };
    const full = {
      record: { ...record, totalScore: 2n ** 64n - 1n },
      league: client.League.Diamond,
    };
    for (const who of [winner, loser]) s.rewriteProfile(who, (each) => Object.assign(each, full));
    vm.expectAccepted(await match.settle());
    expect([winner, loser].map(recordOf)).toEqual([full.record, full.record]);
  });

  test("no profile can be left out, replaced, repeated or kept from changing", async () => {
    const [{ match, winner, loser }, other] = [await duel(), await s.member()];
    const [w, l, o] = [winner.address, loser.address, other.address];
    for (const wallets of [[], [w], [w, w], [w, o], [l, w], [w, l, w]]) {
      vm.expectRefused("WrongProfile", await match.settle(wallets));
    }
    vm.expectRefused("ReadonlyDataModified", unwritable(await match.settle(), loser.profile));
  });

  test("believes no forged or foreign registry", async () => {
    const { match, winner, loser } = await duel();
    const foreign = await s.finishedMatch([winner, loser], [1, 2]);
    const [settle, { address }] = [await match.settle(), match.registry];
    for (const other of [lookalike(vm, address), foreign.registry.address]) {
      vm.expectRefused("WrongRegistry", swap(settle, address, other));
    }
    s.rewriteRegistry(match, ({ stamp }) => stamp.version++);
    vm.expectRefused("UnknownFormat", settle);
    vm.plant(address, vm.address(), vm.account(foreign.registry.address).data);
    vm.expectRefused("WrongRegistry", settle);
  });

  test("waits for a registry that is both back on L1 and finished", async () => {
    const match = await s.listedMatch(await s.members(2));
    const [settle, unplayed] = [await match.settle(), vm.account(match.registry.address)];
    vm.expectRefused("StillDelegated", settle);
    s.rewriteRegistry(match, ({ game }) => (game.status = client.accounts.Status.Finished));
    vm.expectRefused("StillDelegated", settle);
    vm.svm.setAccount(unplayed);
    await s.bringBack(match);
    vm.expectRefused("NotFinished", settle);
    finish(vm, match);
    vm.expectAccepted(settle);
  });

  test("happens once, and the closed listing returns its rent and cannot come back", async () => {
    const { match } = await duel();
    const [settle, payer] = [await match.settle(), match.host.wallet.address];
    vm.expectRefused("ListingStillOpen", match.close);
    vm.expectRefused("AlreadySettled", [settle, settle]);
    vm.expectAccepted(settle);
    s.passEntry(match, TERMS.VOID_SECONDS);
    for (const again of [settle, await match.void(), match.enter(await s.member())]) {
      vm.expectRefused("AlreadySettled", again);
    }

    const owed = s.lamportsAt(payer) + s.lamportsAt(match.at.listing);
    vm.expectRefused("WrongRefund", swap(match.close, payer, stranger.address));
    vm.expectAccepted(match.close);
    expect([s.lamportsAt(payer), s.lamportsAt(match.at.listing)]).toEqual([owed, 0n]);
    vm.expectRefused("AccountNotInitialized", settle);
    vm.expectRefused("NotDelegated", match.list);
  });
});

describe("voiding", () => {
  test("comes a day after entry closed, once, and gives ten entrants their token back", async () => {
    const entrants = await s.members(10);
    const match = await s.listedMatch(entrants);
    const [voiding, profiles] = [await match.void(), entrants.map(s.profileOf)];
    s.passEntry(match, 86_399);
    vm.expectRefused("TooEarlyToVoid", voiding);
    s.passEntry(match, 86_400);
    vm.expectAccepted(voiding);
    expect(entrants.map(({ tokens }) => s.balanceOf(tokens))).toEqual(Array(10).fill(10));
    expect(entrants.map(s.profileOf)).toEqual(profiles);
    vm.expectRefused("AlreadyVoided", voiding);
    vm.expectRefused("EntryClosed", [match.close, match.list]);

    await s.bringBack(match);
    finish(vm, match);
    vm.expectRefused("AlreadyVoided", await match.settle());
  });

  test("is no way out of a saved result", async () => {
    const [{ match }, unsaved] = [await duel(), await s.listedMatch()];
    s.passEntry(match, TERMS.VOID_SECONDS);
    const voiding = await match.void();
    vm.expectRefused("ResultIsIn", voiding);
    vm.expectRefused("WrongRegistry", swap(voiding, match.at.registry, unsaved.at.registry));
    vm.expectAccepted(await match.settle());
  });

  test("pays each entrant and nobody else, even one who closed their token account", async () => {
    const [one, other, thief] = [await s.member(), await s.member(), await s.member()];
    const match = await s.overdueMatch([one, other]);
    for (const paid of [[one], [one, one], [one, thief], [one, other, thief]]) {
      vm.expectRefused("WrongTokenAccount", await match.void(paid.map(({ address }) => address)));
    }
    const voiding = await match.void();
    vm.expectRefused("WrongMint", swap(voiding, one.playMint, one.trophyMint));

    s.burnAll(other);
    const { tokens: account, address: destination, wallet: owner } = other;
    vm.expectAccepted(token.getCloseAccountInstruction({ account, destination, owner }));
    vm.expectRefused("WrongTokenAccount", voiding);
    vm.expectAccepted([s.openTokenAccount({ ...other, payer: one.wallet }), voiding]);
    expect(s.balanceOf(account)).toBe(1);
  });
});
