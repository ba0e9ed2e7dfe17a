import { describe, expect, test } from "vitest";
import { createSession, findSessionToken, moveMonsters } from "../../../app/client/src";
import * as cheater from "../cheating/cheater";
import { editAccounts, FIRST_PAIR, withSession } from "../cheating/edit";
import { innerExecute } from "../cheating/inner";
import { heartbeat, seatInClassic, startVmWithCheater } from "../cheating/scene";
import { TAMPERINGS } from "../cheating/tampering";
import { BAD_TOKENS } from "../cheating/tokens";
import { TURNS } from "../cheating/turns";
import { readGame, recordsIn } from "../support";

const vm = await startVmWithCheater();

describe.each(Object.entries(TURNS))("%s", (system, createTurn) => {
  for (const { name, error, edit } of TAMPERINGS) {
    test(`with ${name}, in any pair: ${error}`, async () => {
      const { honest, writes } = await createTurn(vm);
      for (const component of writes) vm.expectRefused(error, edit(honest, component, vm));
      vm.expectAccepted(honest);
    });
  }

  test("with a pair left out, or two exchanged", async () => {
    const { honest } = await createTurn(vm);
    const dropped = editAccounts(honest, (accounts) => accounts.toSpliced(FIRST_PAIR, 2));
    const exchanged = editAccounts(dropped, (accounts) =>
      accounts.toSpliced(FIRST_PAIR + 2, 0, ...honest.accounts!.slice(FIRST_PAIR, FIRST_PAIR + 2)),
    );
    vm.expectRefused("AccountOwnedByWrongProgram", dropped);
    vm.expectRefused("AccountOwnedByWrongProgram", exchanged);
  });

  test("with World called by another program", async () => {
    vm.expectRefused("NotCalledByWorld", cheater.relay((await createTurn(vm)).honest));
  });

  test("after an honest instruction, which vouches for no other", async () => {
    const { honest, match } = await createTurn(vm);
    const fields = cheater.forgedFields(vm, match.registry);
    const forged = cheater.relay(cheater.update(match.registry, vm.signer(), fields), honest);
    vm.expectRefused("NotCalledByWorld", [honest, forged]);
    vm.expectRefused("NotCalledByWorld", [forged, honest]);
  });

  test("called directly, logs as if it had played but changes nothing", async () => {
    const { honest } = await createTurn(vm);
    const direct = vm.expectNoChange(innerExecute(honest));
    expect(direct.error).toBeUndefined();
    expect(recordsIn(direct)).toHaveLength(system === "init-map" ? 0 : 1);
    expect(recordsIn(direct)).toEqual(recordsIn(vm.expectAccepted(honest)));
  });
});

describe("apply_with_session", () => {
  /** The components' authority is the player's key, so that is who must grant the token. */
  async function deputise() {
    const [player, deputy] = [await seatInClassic(vm), vm.signer()];
    const session = { wallet: player.key, key: deputy };
    return { ...session, player, move: heartbeat({ ...player, key: deputy }) };
  }

  test("lets a key act for the authority that granted its token", async () => {
    const { wallet, key, player, move } = await deputise();
    vm.expectRefused("WrongAuthority", move);
    vm.expectAccepted(await createSession(wallet, key, { lamports: 0n }));
    const token = await findSessionToken(key.address, wallet.address);
    vm.expectAccepted([
      withSession(move, token),
      withSession(moveMonsters(key, player.match), token),
    ]);
    expect(readGame(vm, player.match).live.seats[0]?.moves).toBe(1);
  });

  test.each(Object.entries(BAD_TOKENS))("refuses a token that %s", async (_, badToken) => {
    const { wallet, key, player, move } = await deputise();
    const token = await badToken(vm, wallet, key);
    vm.expectRefused("InvalidSession", withSession(move, token));
    vm.expectRefused("InvalidSession", withSession(moveMonsters(key, player.match), token));
  });
});
