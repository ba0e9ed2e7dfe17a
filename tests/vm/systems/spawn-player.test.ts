import { describe, expect, test } from "vitest";
import { leaveSeat, revokeSession, startMatch, takeSeat } from "../../../app/client/src";
import { lookalike } from "../cheating/cheater";
import { swap } from "../cheating/edit";
import * as scene from "../cheating/scene";
import { blankInClassic, createClassic, heartbeat, seatInClassic } from "../cheating/scene";
import { BAD_TOKENS } from "../cheating/tokens";
import * as support from "../support";
import { blankPlayer, newSession, readGame, seatPlayer, type Player } from "../support";

const vm = await scene.startVmWithCheater();
const join = (player: Player) => takeSeat(player, player.token);

function mixed(player: Player, other: Player, kind: (typeof scene.PERSONAL)[number]): Player {
  return { ...player, player: { ...player.player, [kind]: other.player[kind] } };
}

function awaitStart(match: support.Match) {
  const { settings, startTime } = readGame(vm, match);
  vm.setClock(settings.createdAt + Math.ceil(startTime / 1000), 0);
}

async function withZeroBytes(match: support.Match, zeros: number) {
  const bytes = vm.bytes().map((byte, index) => (index % 2 && index < 2 * zeros ? 0 : byte || 1));
  return blankPlayer(vm, match, await newSession(vm, vm.signer(vm.address(bytes))));
}

describe("joining", () => {
  test("seats the token's wallet", async () => {
    const { match, wallet } = await seatInClassic(vm);
    expect(readGame(vm, match).standings[0]?.wallet).toBe(wallet.address);
  });

  test.each(Object.entries(BAD_TOKENS))("refuses a token that %s", async (_, badToken) => {
    const player = await blankInClassic(vm);
    vm.expectRefused(
      "InvalidSession",
      takeSeat(player, await badToken(vm, vm.signer(), player.key)),
    );
  });

  test("is all that needs the token, so revoking it freezes nobody", async () => {
    const match = await support.createMatch(vm);
    const host = await seatPlayer(vm, match, match.host);
    vm.expectAccepted(await revokeSession(host.wallet.address, host.key.address));
    vm.expectAccepted(startMatch(host));
    awaitStart(match);
    vm.expectAccepted([heartbeat(host), leaveSeat(host)]);
  });

  test("gives a wallet one seat, once, under any key", async () => {
    const player = await seatInClassic(vm);
    const again = await blankPlayer(vm, player.match, await newSession(vm, player.wallet));
    vm.expectRefused("AlreadySeated", join(again));
    vm.expectAccepted(leaveSeat(player));
    vm.expectRefused("AlreadySeated", join(again));
  });

  test("refuses an eleventh player, even after one has left", async () => {
    const first = await seatInClassic(vm);
    for (let seat = 1; seat < 10; seat++) await seatPlayer(vm, first.match);
    const eleventh = await blankPlayer(vm, first.match);
    vm.expectRefused("MatchFull", join(eleventh));
    vm.expectAccepted(leaveSeat(first));
    vm.expectRefused("MatchFull", join(eleventh));
  });

  test("refuses the wallet that would make the result too large to save", async () => {
    const match = await createClassic(vm);
    vm.expectRefused("ResultTooLarge", join(await withZeroBytes(match, 7)));
    vm.expectAccepted(join(await withZeroBytes(match, 4)));
    vm.expectRefused("ResultTooLarge", join(await withZeroBytes(match, 3)));
    vm.expectAccepted(join(await withZeroBytes(match, 2)));
  });

  test("refuses a config that is forged or another match's", async () => {
    const player = await blankInClassic(vm);
    const [own, other] = [player.match.config.address, (await createClassic(vm)).config.address];
    vm.expectRefused("MixedMatches", swap(join(player), own, other));
    vm.expectRefused("WrongAccount", swap(join(player), own, lookalike(vm, own)));
    vm.expectRefused("WrongAccount", swap(join(player), own, player.match.monster.address));
  });

  test.each(scene.PERSONAL)("refuses a %s that is another's, or has been used", async (kind) => {
    const player = await blankInClassic(vm);
    vm.expectRefused(
      "MixedPlayers",
      join(mixed(player, await blankPlayer(vm, player.match), kind)),
    );
    const earlier = await seatPlayer(vm, await createClassic(vm), player);
    vm.expectRefused("AlreadyInUse", join(mixed(player, earlier, kind)));
    vm.expectAccepted(leaveSeat(earlier));
    vm.expectRefused("AlreadyInUse", join(mixed(player, earlier, kind)));
  });
});

describe("a seat", () => {
  test.each(scene.PERSONAL)(
    "does not act with the %s of the same key's other seat",
    async (kind) => {
      const player = await seatInClassic(vm);
      const twin = await seatPlayer(
        vm,
        player.match,
        await newSession(vm, vm.signer(), player.key),
      );
      const double = await seatPlayer(vm, await createClassic(vm), player);
      const spare = await blankPlayer(vm, player.match, player);
      for (const act of [heartbeat, startMatch, leaveSeat]) {
        vm.expectRefused("MixedPlayers", act(mixed(player, twin, kind)));
        vm.expectRefused("MixedMatches", act(mixed(player, double, kind)));
        vm.expectRefused("NotSeated", act(mixed(player, spare, kind)));
      }
    },
  );

  test("starts the match only if it is the host's, and only once", async () => {
    const match = await support.createMatch(vm);
    const [guest, host] = [await seatPlayer(vm, match), await seatPlayer(vm, match, match.host)];
    vm.expectRefused("NotTheHost", startMatch(guest));
    vm.expectRefused("WrongAuthority", startMatch({ ...host, key: guest.key }));
    vm.expectAccepted(startMatch(host));
    awaitStart(match);
    vm.expectRefused("AlreadyStarted", startMatch(host));
  });

  test("does nothing more once left", async () => {
    const player = await seatInClassic(vm);
    vm.expectAccepted(leaveSeat(player));
    for (const act of [heartbeat, startMatch, leaveSeat])
      vm.expectRefused("PlayerLeft", act(player));
  });
});
