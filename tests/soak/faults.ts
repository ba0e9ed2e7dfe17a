// What goes wrong in a round of matches on the real chains.

import { setTimeout as sleep } from "node:timers/promises";
import type { Localnet } from "../support/localnet";
import type { Proxy } from "../support/proxy";

export interface Round {
  net: Localnet;
  /** Between the players and the rollup. */
  proxy: Proxy;
  random: () => number;
  /** Runs `fault`, and counts the steps that the rollup forgets. */
  countingLosses: (fault: () => Promise<void>) => Promise<void>;
}

export interface Fault {
  name: string;
  inPlay?: (round: Round) => Promise<void>;
  /** `commit` asks the rollup for the results. The players save theirs once this has returned. */
  inCommit?: (round: Round, commit: () => Promise<unknown>) => Promise<void>;
  /** The rollup may then lack part of its history. */
  isCrash?: boolean;
}

/** Every round has this network, whatever else happens. */
export const BAD_NETWORK = { roundTripMs: 80, jitterMs: 70, loss: 0.05, repeats: 0.05 };

function restartBy(signal: NodeJS.Signals) {
  return async ({ net, proxy, countingLosses }: Round) => {
    await countingLosses(async () => {
      await net.killRollup(signal);
      // New steps would hide the lost ones.
      proxy.faults.isDown = true;
      await net.restartRollup();
    });
    proxy.faults.isDown = false;
  };
}

export const FAULTS: Fault[] = [
  { name: "rollup killed", inPlay: restartBy("SIGKILL"), isCrash: true },
  {
    name: "L1 unreachable",
    async inCommit({ net, random }, commit) {
      net.signalL1("SIGSTOP");
      // Longer than a client waits for an answer.
      setTimeout(() => net.signalL1("SIGCONT"), 11_000 + 4000 * random());
      await commit();
    },
  },
  {
    name: "sockets cut",
    async inPlay({ proxy, random }) {
      for (let cuts = 0; cuts < 4; cuts++) {
        (random() < 0.5 ? proxy.cutSockets : proxy.silenceSockets)();
        await sleep(2000 * random());
      }
    },
  },
  { name: "rollup stopped", inPlay: restartBy("SIGTERM") },
];
