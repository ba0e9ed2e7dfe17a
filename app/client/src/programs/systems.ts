// The five systems, each as an `apply` of the World program.

import { AccountRole, type Address, type Instruction, type TransactionSigner } from "@solana/kit";
import { PROGRAMS } from "../generated/programs";
import { getApplyInstruction } from "../generated/world";
import { componentsOf, type Component, type MatchAccounts, type PlayerAccounts } from "./addresses";

export type RulesetName = "classic" | "blitz";

export interface Setup {
  ruleset?: RulesetName;
  /** Offered to strangers, and starts by itself. */
  public?: boolean;
  ranked?: boolean;
}

/** In units, 100 to a tile. With no steps it is a heartbeat. */
export type MoveArgs = { x: number; y: number } | { seq?: number; steps: [number, number][] };

/** A player's key, and all that it writes. */
export interface Actor {
  key: TransactionSigner;
  match: MatchAccounts;
  player: PlayerAccounts;
}

export interface Application {
  system: Address;
  authority: TransactionSigner;
  world: Address;
  writes: readonly Component[];
  reads?: readonly Address[];
  args: object;
}

export function apply({
  system,
  authority,
  world,
  writes,
  reads = [],
  args,
}: Application): Instruction {
  const text = new TextEncoder().encode(JSON.stringify(args));
  const base = getApplyInstruction({ boltSystem: system, authority, world, args: text });
  const pairs = writes.flatMap(({ program, address }) => [
    { address: program, role: AccountRole.READONLY },
    { address, role: AccountRole.WRITABLE },
  ]);
  // World's own id ends the pairs, and a rollup then copies all of World's code for the call. One
  // account cannot be a pair, so a move does without.
  const extras = reads.length > 1 ? [PROGRAMS.world, ...reads] : reads;
  const rest = extras.map((address) => ({ address, role: AccountRole.READONLY }));
  return { ...base, accounts: [...base.accounts, ...pairs, ...rest] };
}

// A rollup refuses a transaction that it has seen, even from before a reload.
let lastNonce = Math.floor(Math.random() * 1e6);
const withNonce = (args: object = {}): object => ({ ...args, nonce: ++lastNonce });

export function initMap(
  key: TransactionSigner,
  match: MatchAccounts,
  { sessionToken, validator }: { sessionToken: Address; validator: Address },
  setup: Setup = {},
): Instruction {
  // Only what differs from the default is sent, for the transaction has no byte to spare.
  const args = {
    ruleset: setup.ruleset,
    ...(setup.public && { public: true }),
    ...(setup.ranked && { ranked: true }),
  };
  const [system, reads] = [PROGRAMS.initMap, [sessionToken, validator]];
  return apply({
    system,
    authority: key,
    world: match.world,
    writes: componentsOf(match),
    reads,
    args,
  });
}

function asPlayer(actor: Actor, system: Address, args: object, reads: Address[] = []): Instruction {
  const { key: authority, match, player } = actor;
  const writes = [...componentsOf(player), match.registry];
  return apply({ system, authority, world: match.world, writes, reads, args: withNonce(args) });
}

export function takeSeat(
  actor: Actor,
  sessionToken: Address,
  { bot = false, listing }: { bot?: boolean; listing?: Address | undefined } = {},
): Instruction {
  const reads = [actor.match.config.address, sessionToken, ...(listing ? [listing] : [])];
  return asPlayer(actor, PROGRAMS.spawnPlayer, { bot }, reads);
}

export function startMatch(actor: Actor): Instruction {
  return asPlayer(actor, PROGRAMS.spawnPlayer, { action: "start" });
}

export function leaveSeat(actor: Actor): Instruction {
  return asPlayer(actor, PROGRAMS.spawnPlayer, { action: "leave" });
}

export function movePlayer(actor: Actor, move: MoveArgs): Instruction {
  return asPlayer(actor, PROGRAMS.movePlayer, move, [actor.match.monster.address]);
}

export function moveMonsters(authority: TransactionSigner, match: MatchAccounts): Instruction {
  const [system, writes] = [PROGRAMS.moveMonster, [match.monster, match.registry]];
  return apply({ system, authority, world: match.world, writes, args: withNonce() });
}

export function endGame(authority: TransactionSigner, match: MatchAccounts): Instruction {
  const [system, writes] = [PROGRAMS.endGame, componentsOf(match)];
  return apply({ system, authority, world: match.world, writes, args: withNonce() });
}
