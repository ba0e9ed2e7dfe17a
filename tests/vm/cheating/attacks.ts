// What a seated cheat can try at any moment of play. None of it may ever change an account.

import type { Instruction } from "@solana/kit";
import * as client from "../../../app/client/src";
import { setUp, type Instructions } from "../support";
import * as cheater from "./cheater";
import { swap, unsigned, withSession } from "./edit";
import { processUndelegation } from "./inner";
import * as scene from "./scene";
import { heartbeat, locate, type Kind, type Scene } from "./scene";
import { TAMPERINGS } from "./tampering";

export interface Attack {
  name: string;
  /** While both players are alive. Otherwise the rules may object first. */
  error: string;
  build(scene: Scene): Instructions | Promise<Instructions>;
}

function attack(name: string, error: string, build: Attack["build"]): Attack {
  return { name, error, build };
}

/** The cheat has the authority over these, so only the guard stands in the way. */
function forgeries(kind: Kind): Attack[] {
  const fields = ({ vm, cheat }: Scene) => cheater.forgedFields(vm, locate(cheat, kind));
  const answer = (s: Scene) => cheater.answer(s.cheat, locate(s.cheat, kind), fields(s));
  const update = (s: Scene) => cheater.update(locate(s.cheat, kind), s.cheat.key, fields(s));
  const honest = ({ cheat }: Scene): Instruction =>
    scene.isShared(kind) ? client.endGame(cheat.key, cheat.match) : heartbeat(cheat);
  return [
    attack("a foreign system", "ForeignSystem", answer),
    attack("a foreign system, with a session", "ForeignSystem", (s) =>
      withSession(answer(s), s.cheat.token),
    ),
    attack("a direct update", "NotCalledByWorld", update),
    attack("an update from inside a system", "NotCalledByWorld", (s) =>
      cheater.relayAsSystem(s.cheat, update(s)),
    ),
    attack("an update from a program dressed as World", "NotCalledByWorld", (s) =>
      cheater.relay(update(s), honest(s)),
    ),
    attack("an update with a forged sysvar", "WrongAccount", (s) =>
      cheater.relay(swap(update(s), cheater.SYSVAR, cheater.forgeSysvar(s.vm, honest(s)))),
    ),
  ];
}

function seizures(kind: Kind): Attack[] {
  const target = ({ victim }: Scene) => locate(victim, kind);
  const isShared = scene.isShared(kind);
  return [
    attack("a second initialize", "AlreadyInitialized", (s) =>
      scene.initialize(target(s), s.cheat.key),
    ),
    attack("delegating to no validator", "UntrustedValidator", (s) =>
      scene.delegate(locate(s.cheat, kind), s.cheat.key, null),
    ),
    attack("delegating to an unlisted validator", "UntrustedValidator", (s) =>
      scene.delegate(locate(s.cheat, kind), s.cheat.key, s.cheat.wallet.address),
    ),
    attack(
      "a stranger's delegating elsewhere",
      isShared ? "WrongValidator" : "WrongAuthority",
      (s) => scene.delegate(target(s), s.cheat.key, client.VALIDATORS.eu),
    ),
    attack("a stranger's undelegating", isShared ? "StillInPlay" : "WrongAuthority", (s) =>
      client.undelegate(s.cheat.key, target(s)),
    ),
    attack("an undelegation from the cheat's buffer", "ForgedUndelegation", (s) =>
      processUndelegation(target(s), s.cheat.wallet.address, s.cheat.key),
    ),
    attack("destroying", kind === "registry" ? "ResultIsPermanent" : "StillInPlay", (s) =>
      scene.destroy(target(s), s.cheat.key),
    ),
  ];
}

function mixtures(kind: Kind): Attack[] {
  const withOthers = (other: "victim" | "double") => (s: Scene) =>
    swap(heartbeat(s.cheat), locate(s.cheat, kind).address, locate(s[other], kind).address);
  const tampered = TAMPERINGS.map(({ name, error, edit }) =>
    attack(`a move with ${name}`, error, ({ vm, cheat }) =>
      edit(heartbeat(cheat), locate(cheat, kind), vm),
    ),
  );
  return [
    ...(kind === "config"
      ? []
      : [attack("a move with another match's", "MixedMatches", withOthers("double"))]),
    ...(scene.isShared(kind)
      ? []
      : [
          attack("a move with another player's", "MixedPlayers", withOthers("victim")),
          ...tampered,
        ]),
  ];
}

const asVictim = ({ victim, cheat }: Scene) => ({ ...victim, key: cheat.key });

export const ATTACKS: Attack[] = [
  ...scene.KINDS.flatMap((kind) =>
    [forgeries, seizures, mixtures]
      .flatMap((family) => family(kind))
      .map((each) => ({ ...each, name: `${kind}: ${each.name}` })),
  ),
  attack("moving another player", "WrongAuthority", (s) => heartbeat(asVictim(s))),
  attack("making another player leave", "WrongAuthority", (s) => client.leaveSeat(asVictim(s))),
  attack("moving another player with the cheat's session", "WrongAuthority", (s) =>
    withSession(heartbeat(asVictim(s)), s.cheat.token),
  ),
  attack("moving another player with their session", "InvalidSession", (s) =>
    withSession(heartbeat(asVictim(s)), s.victim.token),
  ),
  attack("naming a key that has not signed", "AccountNotSigner", ({ victim }) =>
    unsigned(client.leaveSeat(victim), victim.key.address),
  ),
  attack("a move among lookalike monsters", "WrongAccount", ({ vm, cheat, match: { monster } }) =>
    swap(heartbeat(cheat), monster.address, cheater.lookalike(vm, monster.address)),
  ),
  attack("ticking with another match's monsters", "MixedMatches", ({ cheat, match, double }) =>
    client.moveMonsters(cheat.key, { ...match, monster: double.match.monster }),
  ),
  attack("setting the match up again", "AlreadyInUse", ({ match, cheat }) =>
    setUp({ ...match, host: cheat }),
  ),
  attack("sitting down again", "AlreadyInUse", ({ cheat }) => client.takeSeat(cheat, cheat.token)),
];
