// Apart from the rest, so that home can look for games without loading their code.

import type { Chains, GameTicket } from "@cube3d/client";
import { keysStartingWith } from "../../storage/store";

export const gamePrefix = ({ network }: Chains): string => `game:${network.name}:`;

export function keyOfGame(chains: Chains, { game, wallet }: GameTicket): string {
  return `${gamePrefix(chains)}${game}:${wallet}`;
}

export function hasKeptGames(chains: Chains): boolean {
  return keysStartingWith(gamePrefix(chains)).length > 0;
}
