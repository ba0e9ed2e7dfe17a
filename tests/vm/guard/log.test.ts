// A chain keeps only the start of a transaction's log, and a replay needs every input's record.

import { address, type Instruction } from "@solana/kit";
import { describe, expect, test } from "vitest";
import { PROGRAMS } from "../../../app/client/src";
import * as cheater from "../cheating/cheater";
import { swap } from "../cheating/edit";
import { heartbeat, seatInClassic, startVmWithCheater } from "../cheating/scene";
import { TURNS } from "../cheating/turns";
import { recordsIn } from "../support";

const vm = await startVmWithCheater();
const player = await seatInClassic(vm);
/** No input logs more than a move. */
const move = heartbeat(player);
const strangers: Instruction = { programAddress: cheater.CHEATER };

const budget = (...data: number[]): Instruction => ({
  programAddress: address("ComputeBudget111111111111111111111111111111"),
  data: Uint8Array.from(data),
});

test("three inputs are all recorded, after every kind of compute budget instruction", () => {
  const [heap, units] = [budget(1, 0, 0, 1, 0), budget(2, 0, 0, 16, 0)];
  const [price, loadedBytes] = [budget(3, 1, 0, 0, 0, 0, 0, 0, 0), budget(4, 0, 0, 0, 4)];
  const outcome = vm.expectAccepted([heap, units, price, loadedBytes, move, move, move]);
  expect(recordsIn(outcome)).toHaveLength(3);
  expect(outcome.logs.join("").length).toBeLessThan(10_000);
  expect(outcome.logs).not.toContain("Log truncated");
});

test("a fourth input is refused", () => {
  vm.expectRefused("CrowdedTransaction", [move, move, move, move]);
});

test.each(Object.entries(TURNS).filter(([system]) => system !== "init-map"))(
  "%s may be followed by a stranger's program, but not preceded",
  async (_, createTurn) => {
    const { honest } = await createTurn(vm);
    vm.expectRefused("CrowdedTransaction", [strangers, honest]);
    vm.expectAccepted([honest, strangers]);
  },
);

test("init-map, which records nothing, may be preceded by anything", async () => {
  vm.expectAccepted([strangers, (await TURNS["init-map"](vm)).honest]);
});

describe("a stranger's program does not pass for an earlier input", () => {
  test("when it is dressed as World", () => {
    vm.expectRefused("CrowdedTransaction", [{ ...move, ...strangers }, move]);
  });

  test("when World calls it in place of every component", () => {
    const { position, playerState, collectedCoins, playerRegistry } = PROGRAMS;
    const hollow = [position, playerState, collectedCoins, playerRegistry].reduce(
      (instruction, program) => swap(instruction, program, cheater.CHEATER),
      move,
    );
    expect(vm.expectNoChange(hollow).error).toBeUndefined();
    vm.expectRefused("CrowdedTransaction", [hollow, move]);
  });
});
