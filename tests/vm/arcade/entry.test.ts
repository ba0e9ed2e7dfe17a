import { describe, expect, test } from "vitest";
import * as client from "../../../app/client/src";
import { lookalike } from "../cheating/cheater";
import { swap } from "../cheating/edit";
import { delegationAccount } from "../support";
import * as s from "./support";
import { arcade, stranger, vm } from "./support";

const SHARED = ["config", "monster", "registry"] as const;

describe("listing", () => {
  test("copies everything from the match, once", async () => {
    const match = await s.listedMatch([], { ranked: true, ruleset: "classic" });
    expect(match.read()).toMatchObject({
      format: s.TERMS.FORMAT,
      status: arcade.ListingStatus.Open,
      roll: { registry: match.registry.address, entered: 0 },
      entity: match.entity,
      ruleset: client.GameKind.Classic,
      validator: arcade.Validator.Local,
      entryClosesAt: BigInt(vm.now + 60),
    });
    vm.expectRefused("Custom(0)", match.list);
  });

  test("refuses practice, and a match whose entry has closed", async () => {
    vm.expectRefused("NotRanked", (await s.lentMatch({})).list);
    const match = await s.lentMatch();
    vm.pass(60_000);
    vm.expectRefused("EntryClosed", match.list);
  });

  test("refuses a match that had an input on L1 first", async () => {
    const match = await s.newMatch({ ranked: true, ruleset: "classic" });
    vm.expectAccepted(client.moveMonsters(stranger.wallet, match));
    await s.lend(match);
    vm.expectRefused("AlreadyPlayed", match.list);
  });
});

describe.each(SHARED)("the %s", (kind) => {
  test("must be delegated, for listing and for each entry", async () => {
    const [match, who] = [await s.newMatch(), await s.member()];
    const others = SHARED.filter((each) => each !== kind).map((each) => match[each]);
    await s.lend(match, others);
    vm.expectRefused("NotDelegated", match.list);
    await s.lend(match, [match[kind]]);
    vm.expectAccepted(match.list);
    await s.bringBack(match, [match[kind]]);
    vm.expectRefused("NotDelegated", match.enter(who));
  });

  test("must be with the match's own validator", async () => {
    const [match, who] = [await s.listedMatch(), await s.member()];
    const record = vm.account(await delegationAccount("delegation", match[kind].address));
    const data = Buffer.from(record.data);
    const [local, eu] = [client.VALIDATORS.local, client.VALIDATORS.eu].map(client.bytesOf);
    data.set(eu!, data.indexOf(Buffer.from(local!)));
    vm.svm.setAccount({ ...record, data });
    vm.expectRefused("NotDelegated", match.enter(who));
  });

  test("and its record cannot be another match's", async () => {
    const [match, other, who] = [await s.lentMatch(), await s.lentMatch(), await s.member()];
    for (const honest of [match.list, match.enter(who)]) {
      for (const name of [kind, `${kind}Record`] as const) {
        vm.expectRefused("WrongMatch", swap(honest, match.at[name], other.at[name]));
      }
      vm.expectAccepted(honest);
    }
  });
});

describe("entry", () => {
  test("burns one token, once, until it closes", async () => {
    const [match, who, late] = [await s.listedMatch(), await s.member(), await s.member()];
    s.passEntry(match, -1);
    vm.expectAccepted(match.enter(who));
    expect([match.entrants(), s.balanceOf(who.tokens)]).toEqual([[who.address], 9]);
    vm.expectRefused("AlreadyEntered", match.enter(who));
    s.passEntry(match);
    vm.expectRefused("EntryClosed", match.enter(late));
  });

  test("is for ten", async () => {
    const match = await s.listedMatch(await s.members(10));
    vm.expectRefused("ListingFull", match.enter(await s.member()));
  });

  test("takes a token of the wallet's own", async () => {
    const [match, who, rich] = [await s.listedMatch(), await s.member(), await s.member()];
    vm.expectRefused("WrongMint", match.enter({ ...who, playMint: who.trophyMint }));
    vm.expectRefused("WrongTokenAccount", match.enter({ ...rich, profile: who.profile }));
    s.burnAll(who);
    vm.expectRefused("NoTokens", match.enter(who));
  });

  test("is by the wallet, or once by the key that it approved", async () => {
    const [one, other] = [await s.listedMatch(), await s.listedMatch()];
    const [who, key] = [await s.member(), vm.signer()];
    vm.expectRefused("NotApproved", one.enter(who, key));
    vm.expectAccepted(await client.allowEntry(who.wallet, key.address));
    vm.expectRefused("NotApproved", one.enter(who, stranger.wallet));
    vm.expectAccepted(one.enter(who, key));
    vm.expectRefused("NotApproved", other.enter(who, key));
  });

  test("refuses a wallet that was ground to make the result too large to save", async () => {
    const ground = vm.address(vm.bytes().map((byte, index) => (index % 4 === 1 ? 0 : byte)));
    const match = await s.listedMatch();
    vm.expectRefused("ResultTooLarge", match.enter(await s.member(vm.signer(ground))));
  });
});

test("only a wallet that has paid for this very match takes a seat, and not as a bot", async () => {
  const [paid, unpaid] = [await s.member(), await s.member()];
  const [match, other] = [await s.listedMatch([paid]), await s.listedMatch([unpaid])];
  await s.bringBack(match);
  const [entrant, intruder] = [await s.standingBy(match, paid), await s.standingBy(match, unpaid)];
  const { listing } = match.at;

  const forged = lookalike(vm, listing);
  s.rewrite(forged, arcade.getListingCodec(), ({ roll }) => (roll.wallets[0] = unpaid.address));
  for (const shown of [undefined, listing, other.at.listing, forged, unpaid.profile]) {
    vm.expectRefused("NotEntered", client.takeSeat(intruder, intruder.token, { listing: shown }));
  }
  const sit = (bot: boolean) => client.takeSeat(entrant, entrant.token, { listing, bot });
  vm.expectRefused("NoBotsInRanked", sit(true));
  vm.expectAccepted(sit(false));

  vm.expectAccepted(client.leaveSeat(entrant));
  s.passEntry(match, 29);
  vm.expectRefused("MatchStillRunning", client.endGame(stranger.wallet, match));
  s.passEntry(match, 30);
  vm.expectAccepted(client.endGame(stranger.wallet, match));
});
