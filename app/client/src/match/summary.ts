import type { Address, EncodedAccount } from "@solana/kit";
import type { Chains } from "../chain/chains";
import { clientError } from "../errors";
import { getMatchDecoder, Life, Phase, Ruleset, Status, type Match } from "../generated/game";
import { Engine } from "../generated/rules/rules_wasm.js";
import { REGIONS, type Region } from "../network";
import { DELEGATION_PROGRAM, findMatchAccounts } from "../programs/addresses";
import { cutRegistry } from "../programs/layout";
import type { RulesetName } from "../programs/systems";

export interface Standing {
  seat: number;
  wallet: Address;
  saved: number;
  bot: boolean;
  /** Several winners are a tie. Until the match is finished it means "in the lead". */
  winner: boolean;
  hasLeft: boolean;
}

export interface MatchSummary {
  address: Address;
  region: Region;
  ruleset: RulesetName;
  public: boolean;
  ranked: boolean;
  createdAt: Date;
  status: "waiting" | "playing" | "finished";
  /** Finished, and back on L1 for good. */
  isSaved: boolean;
  /** The best first. */
  standings: Standing[];
  /** Everything else that the registry holds. */
  game: Match;
}

const STATUS = {
  [Status.Waiting]: "waiting",
  [Status.Playing]: "playing",
  [Status.Finished]: "finished",
} as const;

/** `game` is `state`, decoded. */
export function standingsOf(state: Uint8Array, game: Match): Standing[] {
  const engine = new Engine(state);
  const winners = engine.winners();
  engine.free();

  const standings = game.standings.slice(0, game.seated).map(({ wallet, coinsSaved }, seat) => ({
    seat,
    wallet,
    saved: coinsSaved,
    bot: ((game.bots >> seat) & 1) === 1,
    winner: winners.includes(seat),
    hasLeft: game.live.seats[seat]?.life === Life.Left,
  }));
  return standings.sort((a, b) => Number(b.winner) - Number(a.winner) || b.saved - a.saved);
}

export function summarize(
  address: Address,
  registry: EncodedAccount,
  isOnL1: boolean,
): MatchSummary {
  const { stamp, state } = cutRegistry(registry.data);
  const region = REGIONS[stamp.validator];
  if (stamp.phase === Phase.Blank || !region) throw clientError("MatchNotFound");
  const game = getMatchDecoder().decode(state);
  const isHome = isOnL1 && registry.programAddress !== DELEGATION_PROGRAM;
  return {
    address,
    region,
    ruleset: game.settings.ruleset === Ruleset.Classic ? "classic" : "blitz",
    public: game.settings.public,
    ranked: game.settings.ranked,
    createdAt: new Date(game.settings.createdAt * 1000),
    status: STATUS[game.status],
    isSaved: isHome && game.status === Status.Finished,
    standings: standingsOf(state, game),
    game,
  };
}

/** The match as L1 has it: the result if it `isSaved`, and otherwise as it was created. */
export async function readFromL1(chains: Chains, address: Address): Promise<MatchSummary> {
  const { registry } = await findMatchAccounts(address);
  const [account] = await chains.l1.read([registry.address]);
  // Anyone can send lamports to an address, which then exists and is empty.
  if (!account?.data.length) throw clientError("MatchNotFound");
  return summarize(address, account, true);
}

/** The match as it is now, from whichever chain holds it. */
export async function findMatch(chains: Chains, address: Address): Promise<MatchSummary> {
  const onL1 = await readFromL1(chains, address);
  if (onL1.isSaved) return onL1;
  const { registry } = await findMatchAccounts(address);
  const [live] = await chains.rollup(onL1.region).read([registry.address]);
  return live?.data.length ? summarize(address, live, false) : onL1;
}
