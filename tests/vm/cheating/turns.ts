// For each system, an honest instruction that would succeed now.

import type { Instruction } from "@solana/kit";
import * as client from "../../../app/client/src";
import { blankMatch, seatPlayer, setUp, type Vm } from "../support";
import { blankInClassic, createClassic, heartbeat, seatInClassic } from "./scene";

export interface Turn {
  honest: Instruction;
  match: client.MatchAccounts;
  writes: client.Component[];
}

function playersTurn({ match, player }: client.Actor, honest: Instruction): Turn {
  return { match, honest, writes: [...client.componentsOf(player), match.registry] };
}

export const TURNS = {
  "init-map": async (vm) => {
    const match = await blankMatch(vm);
    return { match, honest: setUp(match), writes: client.componentsOf(match) };
  },
  "spawn-player": async (vm) => {
    const player = await blankInClassic(vm);
    return playersTurn(player, client.takeSeat(player, player.token));
  },
  "move-player": async (vm) => {
    const player = await seatInClassic(vm);
    return playersTurn(player, heartbeat(player));
  },
  "move-monster": async (vm) => {
    const match = await createClassic(vm);
    const honest = client.moveMonsters(match.host.key, match);
    return { match, honest, writes: [match.monster, match.registry] };
  },
  "end-game": async (vm) => {
    const match = await createClassic(vm);
    vm.expectAccepted(client.leaveSeat(await seatPlayer(vm, match)));
    const honest = client.endGame(match.host.key, match);
    return { match, honest, writes: client.componentsOf(match) };
  },
} satisfies Record<string, (vm: Vm) => Promise<Turn>>;
