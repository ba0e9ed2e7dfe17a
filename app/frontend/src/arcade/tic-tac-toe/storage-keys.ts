// Apart from the rest, so that home can look for games without loading their code.

import type { Chains, GameTicket } from "@cube3d/client";
import { keysStartingWith } from "../../storage/store";

const prefixOn = ({ network }: Chains): string => `game:${network.name}:`;

export function keyOfGame(chains: Chains, { game, wallet }: GameTicket): string {
  return `${prefixOn(chains)}${game}:${wallet}`;
}

export function gameKeys(chains: Chains): string[] {
  return keysStartingWith(prefixOn(chains));
}
