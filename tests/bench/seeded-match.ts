import * as client from "@cube3d/client";
import { Engine } from "../../app/client/src/generated/rules/rules_wasm.js";
import * as layout from "../../app/client/src/programs/layout";
import { seededRandom } from "../support/random";
import { createMatch, seatPlayer, type Outcome, type Player, type Vm } from "../vm/support";

export async function seatedMatch(vm: Vm, ruleset: client.RulesetName, count: number) {
  const match = await createMatch(vm, { ruleset });
  const players = [await seatPlayer(vm, match, match.host)];
  while (players.length < count) players.push(await seatPlayer(vm, match));
  if (ruleset === "blitz") {
    vm.expectAccepted(client.startMatch(players[0]!));
    vm.pass(3000);
  }
  return { match, players };
}

/** Players who run about at random send one step a move, and a tick follows each tick's time. */
export async function playSeeded(
  vm: Vm,
  ruleset: client.RulesetName,
  count: number,
  seconds: number,
) {
  const { match, players } = await seatedMatch(vm, ruleset, count);
  const random = seededRandom(count);
  const data = ({ address }: client.Component) => vm.account(address).data;
  const registry = () => layout.cutRegistry(data(match.registry)).state;
  const monsters = () => layout.cutMonster(data(match.monster)).state;
  const engines = players.map(() => new Engine(registry()));
  const [stepMs, tickMs] = [engines[0]!.stepMs(), engines[0]!.tickMs()];
  const [moves, ticks]: [Outcome[], Outcome[]] = [[], []];

  const step = (actor: Player, seat: number) => {
    const [engine, { position, state, collected }] = [engines[seat]!, actor.player];
    engine.resetMatch(registry(), monsters());
    engine.confirmPlayer(
      seat,
      layout.cutPosition(data(position)).state,
      layout.cutPlayerState(data(state)).state,
      layout.cutCollected(data(collected)).state,
    );
    const now = engine.clockTime();
    if (random() < 0.05)
      engine.hold(now, Math.floor(4 * random()), Math.floor(4 * random()), false);
    if (!engine.step(now)) return engine.hold(now, Math.floor(4 * random()), undefined, false);
    const [seq, x, y] = engine.unacknowledged();
    moves.push(vm.expectAccepted(client.movePlayer(actor, { seq: seq!, steps: [[x!, y!]] })));
  };

  for (let elapsed = 0; elapsed < seconds * 1000; elapsed += 10) {
    if (elapsed % tickMs === 0)
      ticks.push(vm.expectAccepted(client.moveMonsters(match.host.key, match)));
    if (elapsed % stepMs === 0) players.forEach(step);
    vm.pass(10);
  }
  return { moves, ticks };
}
