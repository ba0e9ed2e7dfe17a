import { setTimeout as sleep } from "node:timers/promises";
import * as client from "@cube3d/client";
import { cutPlayerState } from "../../app/client/src/programs/layout";
import type { Localnet } from "../support/localnet";
import { seatBlitz } from "./pacing";
import { percentile, round } from "./statistics";
import { watchThreads } from "./threads";
import { openWire, type Wire } from "./wire";

const MOST_MATCHES = 12;
const PLAY_MS = 8000;
/** A match's clock learns the length of a slot from its first seconds of ticks. */
const SETTLE_MS = 3000;
const HELD_P99_MS = 100;

const paces = client.accounts.getPaceDecoder();

type Match = Awaited<ReturnType<typeof seatBlitz>>;
interface Due {
  at: number;
  send: () => void;
}

/** Adds a match of ten at a time, until the rollup no longer holds them. */
export async function measureLoad({ chains, rollupPid }: Localnet) {
  const figures: Record<string, number> = { players_held: 0 };
  for (let count = 1; count <= MOST_MATCHES; count++) {
    const matches: Match[] = [];
    while (matches.length < count) matches.push(await seatBlitz(chains, 10));
    await sleep(matches[0]!.countdownMs);
    const wire = await openWire(chains.rollup("local"));
    const { delays, lost, use } = await playAtFullRate(wire, matches, rollupPid()).finally(
      wire.close,
    );

    const [players, p99] = [10 * count, percentile(delays, 0.99)];
    figures[`load_${players}_p50_ms`] = round(percentile(delays, 0.5), 1);
    figures[`load_${players}_p99_ms`] = round(p99, 1);
    figures[`load_${players}_rollup_cpu_percent`] = round(use.all);
    figures[`load_${players}_executor_cpu_percent`] = round(use.busiest);
    if (lost > 0) figures[`load_${players}_steps_lost`] = lost;
    if (lost > 0 || p99 >= HELD_P99_MS) break;
    figures.players_held = players;
  }
  return figures;
}

/** A delay runs from when a step was due to when its player hears that it was taken. */
async function playAtFullRate(wire: Wire, matches: Match[], rollupPid: number) {
  const schedule: Due[] = [];
  const delays: number[] = [];
  let [start, steps] = [NaN, 0];

  for (const [index, { pacers, tick, stepMs, tickMs }] of matches.entries()) {
    const phase = index / matches.length;
    for (let at = phase * tickMs; at < SETTLE_MS + PLAY_MS + 500; at += tickMs) {
      schedule.push({ at, send: await wire.prepare(pacers[0]!.key, tick()) });
    }
    for (const { key, seat, match, player, move } of pacers) {
      const dueAt = (seq: number) => SETTLE_MS + (seq + (seat + phase) / pacers.length) * stepMs;
      for (let seq = 1; seq <= PLAY_MS / stepMs; seq++, steps++) {
        schedule.push({ at: dueAt(seq), send: await wire.prepare(key, move(seq)) });
      }
      let heard = 0;
      const heardOf = [
        player.state,
        player.position,
        player.collected,
        match.registry,
        match.monster,
      ];
      await wire.listen(
        heardOf.map(({ address }) => address),
        (data) => {
          const pace = paces.decode(cutPlayerState(data).state);
          if (pace.desync) return;
          while (heard < pace.lastSequence) delays.push(performance.now() - start - dueAt(++heard));
        },
      );
    }
  }

  schedule.sort((a, b) => a.at - b.at);
  start = performance.now();
  let useSince: ReturnType<typeof watchThreads> | undefined;
  for (const { at, send } of schedule) {
    if (at >= SETTLE_MS) useSince ??= watchThreads(rollupPid);
    while (performance.now() < start + at) await sleep(start + at - performance.now());
    send();
  }
  const use = useSince!();
  await sleep(1000);
  return { delays, lost: steps - delays.length, use };
}
