import * as client from "@cube3d/client";
import { Engine } from "../../app/client/src/generated/rules/rules_wasm.js";
import { cutRegistry } from "../../app/client/src/programs/layout";
import { seededRandom } from "../support/random";
import type { Vm } from "../vm/support";
import { seatedMatch } from "./seeded-match";

const { accounts } = client;

/**
 * Plants random arrangements in which ten players are in the open and all four monsters have a
 * route to choose, at random moments, and returns the dearest tick that owes `owed` steps.
 */
export async function dearestTick(
  vm: Vm,
  ruleset: client.RulesetName,
  owed: number,
  tries: number,
) {
  const { match } = await seatedMatch(vm, ruleset, 10);
  const tick = () => vm.expectAccepted(client.moveMonsters(match.host.key, match)).computeUnits;
  tick();
  const registry = accounts.decodePlayerRegistry(vm.account(match.registry.address)).data;
  const monster = accounts.decodeMonster(vm.account(match.monster.address)).data;
  const engine = new Engine(cutRegistry(vm.account(match.registry.address).data).state);
  const [tickMs, lengthMs] = [engine.tickMs(), engine.lengthMs()];

  const random = seededRandom(owed);
  const { maze, pointsPerTile } = client.facts();
  const corridors = maze.tiles.flatMap((kind, at) =>
    kind === "floor" ? [{ x: at % maze.size, y: Math.floor(at / maze.size) }] : [],
  );
  const anyTile = () => corridors[Math.floor(random() * corridors.length)]!;
  const centre = ({ x, y }: client.accounts.Tile) => ({
    x: (x + 0.5) * pointsPerTile,
    y: (y + 0.5) * pointsPerTile,
  });
  const plant = ({ address, program }: client.Component, data: ArrayLike<number>) =>
    vm.plant(address, program, data);

  let dearest = 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    const { game } = registry;
    // Half of the moments fall in the last seconds, when ghosts take extra steps.
    const played = lengthMs - 1 - Math.floor(random() * (attempt % 2 ? 25_000 : lengthMs - 9000));
    const now = game.startTime + played;
    game.live.clock.now = now;
    for (const seat of game.live.seats) seat.position = centre(anyTile());
    const coil = anyTile();
    monster.monsters = {
      ...monster.monsters,
      snake: { head: centre(coil), direction: 0, body: Array(6).fill(coil) },
      ghosts: monster.monsters.ghosts.map((ghost) => ({ ...ghost, at: centre(anyTile()) })),
      ticks: Math.floor(played / tickMs) - owed,
      stalled: 0,
    };
    plant(match.registry, accounts.getPlayerRegistryEncoder().encode(registry));
    plant(match.monster, accounts.getMonsterEncoder().encode(monster));
    vm.setClock(game.settings.createdAt + Math.floor(now / 1000), game.live.clock.slot);
    dearest = Math.max(dearest, tick());
  }
  return dearest;
}
