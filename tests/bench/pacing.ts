// Players who walk to and fro in the house, where nothing can kill them: their moves can be signed
// beforehand.

import type { Instruction } from "@solana/kit";
import * as client from "@cube3d/client";
import { Engine } from "../../app/client/src/generated/rules/rules_wasm.js";
import { guest, host } from "../support/players";

/** As a client does, each move repeats the steps that may still be on their way. */
const STEPS_A_MOVE = 3;

export async function seatBlitz(chains: client.Chains, count: number) {
  const first = await host(chains);
  const others = Array.from({ length: count - 1 }, () => guest(chains, first.ticket.match));
  const seatings = [first, ...(await Promise.all(others))];
  const send = (instruction: Instruction) => chains.rollup("local").send(first.key, [instruction]);
  const tick = () => client.moveMonsters(first.key, first.match);
  // A rollup fetches a program on its first use, even one that fails.
  await Promise.allSettled([send(tick()), send(client.movePlayer(first, { steps: [] }))]);
  await send(client.startMatch(first));
  const { game } = await client.findMatch(chains, first.ticket.match);
  const engine = new Engine(client.accounts.getMatchEncoder().encode(game) as Uint8Array);

  const pacers = seatings.map((seating) => {
    const { x, y } = game.live.seats[seating.seat]!.position;
    const { unitsPerPoint } = client.facts();
    const step = (seq: number): [number, number] => [
      (x + (seq % 2)) * unitsPerPoint,
      y * unitsPerPoint,
    ];
    const move = (last: number) => {
      const seq = Math.max(1, last - STEPS_A_MOVE + 1);
      const steps = Array.from({ length: last - seq + 1 }, (_, index) => step(seq + index));
      return client.movePlayer(seating, { seq, steps });
    };
    return { ...seating, move };
  });
  return {
    pacers,
    tick,
    stepMs: engine.stepMs(),
    tickMs: engine.tickMs(),
    countdownMs: game.startTime - game.live.clock.now,
  };
}
