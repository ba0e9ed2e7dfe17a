import { expect, test } from "vitest";
import * as client from "../../../app/client/src";
import { createClassic, heartbeat, seatInClassic, SHARED } from "../cheating/scene";
import { blankPlayer, createMatch, finish, readGame, seatPlayer, startVm } from "../support";

const vm = await startVm();
const stranger = vm.signer();

function expectEndAfter(seconds: number, match: client.MatchAccounts) {
  vm.pass(seconds * 1000 - 1000);
  vm.expectRefused("MatchStillRunning", client.endGame(stranger, match));
  vm.pass(1000);
  vm.expectAccepted(client.endGame(stranger, match));
  expect(readGame(vm, match).status).toBe(client.accounts.Status.Finished);
}

test("a match that is played ends only when its time is up", async () => {
  const player = await seatInClassic(vm);
  vm.pass(2990_000);
  vm.expectAccepted(heartbeat(player));
  expectEndAfter(10, player.match);
});

test("a match ends once everyone has left or fallen silent", async () => {
  const { match } = await seatInClassic(vm);
  vm.expectAccepted(client.leaveSeat(await seatPlayer(vm, match)));
  expectEndAfter(60, match);
});

test("a match that never starts ends after ten minutes", async () => {
  expectEndAfter(600, (await seatPlayer(vm, await createMatch(vm))).match);
});

test.each(SHARED)("a match that is over does not take another's %s with it", async (kind) => {
  const over = await createClassic(vm);
  vm.pass(3_600_000);
  const running = await createClassic(vm);
  vm.expectRefused("MixedMatches", client.endGame(stranger, { ...over, [kind]: running[kind] }));
});

test("nothing changes a result", async () => {
  const player = await seatInClassic(vm);
  const { match } = player;
  finish(vm, match);
  const late = await blankPlayer(vm, match);
  const inputs = [heartbeat, client.startMatch, client.leaveSeat].map((act) => act(player));
  const others = [client.moveMonsters, client.endGame].map((act) => act(stranger, match));
  for (const instruction of [...inputs, ...others, client.takeSeat(late, late.token)]) {
    vm.expectRefused("MatchOver", instruction);
  }
});

test("a finished match says so even to a player who has left it", async () => {
  const player = await seatInClassic(vm);
  vm.expectAccepted(client.leaveSeat(player));
  finish(vm, player.match);
  vm.expectRefused("MatchOver", heartbeat(player));
});
